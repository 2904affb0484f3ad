# accelerate launch recipes/pcdst_t5.py --config recipes/configs/history.yaml --history recent-2 --output_dir runs/history/recent-2
# A short run for comparing views of the history. Every view gets the same 800 turns and slot draws.
model_name_or_path: google/flan-t5-base
data: data/multiwoz
held_out: restaurant
output_dir: runs/history/full

format: compact
max_steps: 100
trees_per_step: 8
learning_rate: 1.0e-3
eval_strategy: "no"
save_steps: 25
test_limit: 60
