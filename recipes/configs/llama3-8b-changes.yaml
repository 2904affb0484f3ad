# accelerate launch recipes/sft_llama.py --config recipes/configs/llama3-8b-changes.yaml --held_out taxi
# The changes format on an 8B model with QLoRA. These settings have not been run: the weights are gated.
model_name_or_path: meta-llama/Meta-Llama-3-8B-Instruct
data: data/multiwoz
held_out: taxi
output_dir: runs/llama3-8b-changes

format: changes
skip_unchanged: 0.3
balance_domains: true
repeat_dontcare: 1

load_in_4bit: true
trees_per_step: 8
max_steps: 500
learning_rate: 2.0e-4
eval_steps: 100
validation_limit: 50
