# What `dst-it train` uses on MultiWOZ and SGD when no config, model, format or history is named.
model_name_or_path: google/flan-t5-base
format: questions
alpha: 0
skip_unchanged: 0.8
balance_domains: true
t5_dropout: 0
trees_per_step: 8
learning_rate: 7.0e-4
