# accelerate launch recipes/sft_llama.py --config recipes/configs/laptop.yaml
# The zero-shot settings of docs/results.md: about 25 minutes of training on one CPU core.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: restaurant
output_dir: runs/laptop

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
test_limit: 60
