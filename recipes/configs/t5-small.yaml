# accelerate launch recipes/pcdst_t5.py --config recipes/configs/t5-small.yaml --held_out taxi --output_dir runs/t5-small-taxi
# The paper's settings for T5-small, which it ran on MultiWOZ 2.0. It names no schedule; linear decay is our choice.
model_name_or_path: google-t5/t5-small
data: data/multiwoz
held_out: taxi
output_dir: runs/t5-small

format: sentinel
slot_draw: turn
alpha: 0.2

use_peft: false
num_train_epochs: 3
trees_per_step: 8
learning_rate: 1.0e-4
warmup_steps: 0
eval_steps: 1000
save_steps: 500
validation_limit: 100
