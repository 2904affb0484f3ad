# accelerate launch recipes/sft_llama.py --config recipes/configs/smollm2-135m.yaml
# A causal model at a small budget: about 20 minutes of training on two CPU cores with bf16.
model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
data: data/multiwoz
held_out: restaurant
output_dir: runs/smollm2-135m

format: compact
alpha: 0.4
trees_per_step: 2
max_steps: 320
learning_rate: 1.0e-3

eval_steps: 160
validation_limit: 8
test_limit: 60
