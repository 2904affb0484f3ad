# accelerate launch recipes/pcdst_t5.py --config recipes/configs/flan-t5-base-lora.yaml
# The laptop's settings on FLAN-T5-base, which takes four times as long.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: taxi
output_dir: runs/flan-t5-base-lora

format: questions
alpha: 0
skip_unchanged: 0.8
balance_domains: true
limit: 2000

t5_dropout: 0
trees_per_step: 8
max_steps: 260
learning_rate: 7.0e-4

eval_strategy: "no"
