# accelerate launch recipes/sft_llama.py --config recipes/configs/laptop.yaml
# MultiWOZ alone, from the base model: about half an hour of training on two CPU cores with bf16.
model_name_or_path: HuggingFaceTB/SmolLM2-360M-Instruct
data: data/multiwoz
held_out: restaurant
output_dir: runs/laptop

format: changes
skip_unchanged: 0.6
balance_domains: true
repeat_dontcare: 1

trees_per_step: 2
max_steps: 220
learning_rate: 5.0e-4

eval_strategy: "no"
test_limit: 60
