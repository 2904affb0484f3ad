# accelerate launch recipes/pcdst_t5.py --config recipes/configs/t5-base.yaml --held_out taxi --output_dir runs/t5-base-taxi
# The paper's settings for T5-base. It names no schedule; linear decay is our choice.
model_name_or_path: google-t5/t5-base
data: data/multiwoz
held_out: taxi
output_dir: runs/t5-base

format: sentinel
slot_draw: turn
alpha: 0.6

use_peft: false
num_train_epochs: 3
trees_per_step: 8
learning_rate: 5.0e-5
warmup_steps: 0
eval_steps: 1000
save_steps: 500
validation_limit: 100
