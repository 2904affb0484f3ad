# dst-it train --config recipes/configs/few-shot.yaml --few_shot 0.01 --output_dir runs/few-shot-1
# A second stage: laptop.yaml's run goes on with a share of its held-out domain alone. These settings have not been run.
model_name_or_path: runs/laptop
data: data/multiwoz
held_out: restaurant
output_dir: runs/few-shot-5

few_shot: 0.05
few_shot_only: true
