# accelerate launch recipes/summarizer.py --config recipes/summarizers/pegasus-ds.yaml
# Pegasus-DS of the frugal prompting paper. Not yet run. DialogSum is CC BY-NC-SA 4.0, and SAMSum CC BY-NC-ND 4.0.
model_name_or_path: google/pegasus-cnn_dailymail
train_data: [knkarthick/dialogsum:train, knkarthick/samsum:train]
validation_data: [knkarthick/dialogsum:validation, knkarthick/samsum:validation]
output_dir: runs/pegasus-ds

per_device_train_batch_size: 8
num_train_epochs: 10
learning_rate: 1.0e-4
generation_num_beams: 5
generation_max_length: 128
