# dst-it demo
data: demo
held_out: flowers
output_dir: runs/demo
format: changes
off_topic: 0.2
skip_unchanged: 0.6
trees_per_step: 1
max_steps: 130
learning_rate: 1.0e-3
eval_strategy: "no"
logging_steps: 20
walkthrough: true
