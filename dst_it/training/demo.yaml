# dst-it demo
data: demo
held_out: flowers
output_dir: runs/demo
format: changes
trees_per_step: 2
max_steps: 80
learning_rate: 1.0e-3
eval_strategy: "no"
logging_steps: 10
