# accelerate launch recipes/summarizer.py --config recipes/summarizers/bart-d.yaml
# BART-D of the frugal prompting paper. Not yet run. DialogSum is CC BY-NC-SA 4.0.
model_name_or_path: facebook/bart-large
train_data: [knkarthick/dialogsum:train]
validation_data: [knkarthick/dialogsum:validation]
output_dir: runs/bart-d

per_device_train_batch_size: 8
num_train_epochs: 10
learning_rate: 1.0e-4
generation_num_beams: 5
generation_max_length: 128
