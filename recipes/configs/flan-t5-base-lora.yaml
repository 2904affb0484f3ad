# accelerate launch recipes/pcdst_t5.py --config recipes/configs/flan-t5-base-lora.yaml
# The laptop's settings with FLAN-T5-base and more steps. NOT YET RUN.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: taxi
output_dir: runs/flan-t5-base-lora

format: questions
alpha: 0
skip_unchanged: 0.8
balance_domains: true

t5_dropout: 0
trees_per_step: 8
max_steps: 1000
learning_rate: 5.0e-4
eval_steps: 250
