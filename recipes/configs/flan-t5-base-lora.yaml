# accelerate launch recipes/pcdst_t5.py --config recipes/configs/flan-t5-base-lora.yaml
# FLAN-T5 with LoRA, for two CPU cores. Chosen on restaurant's validation split; never run to its end or on a test split.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: restaurant
output_dir: runs/flan-t5-base-lora

format: questions
alpha: 0
skip_unchanged: 0.7
off_topic: 0.3

t5_dropout: 0
trees_per_step: 4
max_steps: 800
learning_rate: 5.0e-4

eval_strategy: "no"
save_steps: 50
test_limit: 60
