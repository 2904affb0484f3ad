# accelerate launch recipes/sft_llama.py --config recipes/configs/llama3-8b-questions.yaml --held_out taxi
# The laptop's zero-shot settings on an 8B model, with a rate and a budget to suit it. NOT YET RUN.
model_name_or_path: meta-llama/Meta-Llama-3-8B-Instruct
data: data/multiwoz
held_out: taxi
output_dir: runs/llama3-8b-questions

format: questions
alpha: 0
skip_unchanged: 0.8
balance_domains: true

load_in_4bit: true
trees_per_step: 8
max_steps: 1000
learning_rate: 2.0e-4
eval_steps: 200
validation_limit: 100
