# dst-it train --config recipes/configs/general.yaml
# The first stage: schemas in general, with nothing on MultiWOZ's topics. docs/builtin.md has the protocol.
model_name_or_path: HuggingFaceTB/SmolLM2-360M-Instruct
data: data/sgd
mix: [data/generated=1.9, data/seal-tools=0.5]
leave_out: [attraction, hotel, restaurant, taxi, train]
output_dir: runs/general

format: changes
skip_unchanged: 0.3
balance_domains: true
repeat_dontcare: 2

trees_per_step: 16
max_steps: 900
learning_rate: 6.0e-4
activation_checkpointing: false
eval_strategy: "no"
logging_steps: 50
save_steps: 300
