# dst-it train --config recipes/configs/all-domains.yaml
# dst-it eval runs/all-domains --data data/multiwoz --joint --out runs/all-domains/eval-joint
# MultiWOZ with no domain held out, from the base model. These settings are ours, and have not been run.
model_name_or_path: HuggingFaceTB/SmolLM2-360M-Instruct
data: data/multiwoz
output_dir: runs/all-domains

format: changes
skip_unchanged: 0.3
repeat_dontcare: 1

trees_per_step: 8
learning_rate: 5.0e-4
eval_steps: 250
