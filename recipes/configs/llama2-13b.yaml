# accelerate launch recipes/sft_llama.py --config recipes/configs/llama2-13b.yaml --held_out taxi --output_dir runs/llama2-13b-taxi
# One of the paper's six models. The paper gives no settings for them: these are ours, and have not been run.
model_name_or_path: meta-llama/Llama-2-13b-hf
data: data/multiwoz
held_out: taxi
output_dir: runs/llama2-13b

format: paper
slot_draw: turn
shuffle: true
alpha: 0.4

load_in_4bit: true
lora_r: 16
lora_alpha: 32

num_train_epochs: 1
trees_per_step: 8
learning_rate: 2.0e-4
lr_scheduler_type: cosine
eval_steps: 200
validation_limit: 100
