# accelerate launch recipes/sft_llama.py --config recipes/configs/zero-shot.yaml --held_out taxi --output_dir runs/taxi
# The second stage: from general.yaml's run, MultiWOZ with one domain held out.
model_name_or_path: runs/general
data: data/multiwoz
mix: [data/sgd=0.25, data/generated=0.65]
held_out: restaurant
drop_mixed: true  # The held-out domain's turns could only ever teach "no" and "none".
output_dir: runs/zero-shot-restaurant

skip_unchanged: 0.3
balance_domains: true
repeat_dontcare: 1

trees_per_step: 6
max_steps: 280
learning_rate: 3.0e-4
activation_checkpointing: false
eval_strategy: "no"
logging_steps: 50
save_steps: 140
