# dst-it train --config recipes/configs/builtin.yaml
# The built-in tracker: from general.yaml's run, on every training split.
model_name_or_path: runs/general
data: data/sgd
mix: [data/multiwoz=0.7, data/generated=1.7, data/seal-tools=0.25]
output_dir: runs/builtin

seed: 43  # With the first stage's seed, it would begin with the same generated dialogues.
skip_unchanged: 0.3
balance_domains: true
repeat_dontcare: 2

trees_per_step: 12
max_steps: 750
learning_rate: 4.0e-4
activation_checkpointing: false
eval_strategy: "no"
logging_steps: 50
save_steps: 250
