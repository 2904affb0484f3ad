# accelerate launch recipes/pcdst_t5.py --config recipes/configs/flan-t5-base-lora.yaml
# FLAN-T5 with LoRA and described slots. These settings are ours, and have not been run.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: taxi
output_dir: runs/flan-t5-base-lora

format: compact
alpha: 0.4

lora_r: 16
max_steps: 1000
trees_per_step: 8
learning_rate: 1.0e-3
eval_steps: 250
