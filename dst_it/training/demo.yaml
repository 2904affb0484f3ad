# dst-it demo
data: demo
held_out: pizza
output_dir: runs/demo
format: compact
num_train_epochs: 2
learning_rate: 1.0e-3
trees_per_step: 4
eval_steps: 0.5
logging_steps: 20
