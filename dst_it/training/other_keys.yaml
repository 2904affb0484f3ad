# Keys of other toolkits' configs and of older TRL releases, each with what to do here.
# The first list gives the option that has the same meaning.
renamed:
  base_model: model_name_or_path
  model_name: model_name_or_path
  torch_dtype: dtype
  max_seq_length: max_length
  model_max_length: max_length
  sequence_len: max_length
  cutoff_len: max_length
  evaluation_strategy: eval_strategy
  warmup_ratio: warmup_steps
  num_epochs: num_train_epochs
  micro_batch_size: per_device_train_batch_size
  per_gpu_train_batch_size: per_device_train_batch_size
  lr_scheduler: lr_scheduler_type
  optimizer: optim
  lora_rank: lora_r
  lora_target: lora_target_modules
  target_modules: lora_target_modules
  modules_to_save: lora_modules_to_save
  peft_use_dora: use_dora
  peft_use_rslora: use_rslora
  bnb_4bit_use_double_quant: use_bnb_nested_quant
  no_cuda: use_cpu
  max_samples: limit
  max_train_samples: limit
  max_eval_samples: validation_limit
  push_to_hub_model_id: hub_model_id
  push_to_hub_token: hub_token
advice:
  "use data, a folder from `dst-it prepare`, and mix for more": [dataset, datasets, dataset_name, dataset_mixer, dataset_mixture]
  "remove it: a prepared folder has its own splits":
    [dataset_splits, dataset_config, dataset_train_split, dataset_test_split, val_size, val_set_size]
  "remove it: format writes the prompts": [chat_template, chat_template_path, template, dataset_text_field, eos_token]
  "remove it: prefix trees pack the batches, and tokens_per_batch sizes them":
    [packing, packing_strategy, eval_packing, sample_packing, padding_free, pad_to_multiple_of, pad_to_sequence_len,
     group_by_length, auto_find_batch_size, per_device_eval_batch_size, eval_accumulation_steps]
  "remove it: the loss is always on the answers alone": [completion_only_loss, assistant_only_loss, train_on_inputs]
  "remove it, and pass compute_loss_func in a copy of the recipe": [loss_type, label_smoothing_factor]
  "use dataloader_num_workers": [preprocessing_num_workers, dataset_num_proc]
  "remove it: trees choose their own attention, unless attn_implementation is set":
    [use_flash_attention_2, flash_attention, flash_attn]
  "use load_in_4bit: true": [quantization_bit, load_in_8bit]
  "use use_peft, and load_in_4bit for QLoRA": [adapter, finetuning_type]
  "remove it: all linear layers are adapted unless lora_target_modules is set": [lora_target_linear]
  "remove it: dtype sets it": [bnb_4bit_compute_dtype, bnb_4bit_quant_storage]
  "remove it: the same command continues a run, and never overwrites one": [overwrite_output_dir, resume_from_checkpoint]
  "remove it: eval_strategy turns validation on and off": [do_eval, do_train, do_predict]
  "remove it: push_to_hub uploads once, when the run is finished": [hub_strategy, hub_always_push]
  "remove it, and launch with accelerate_configs/fsdp_qlora.yaml": [deepspeed]
