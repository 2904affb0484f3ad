# accelerate launch --config_file accelerate_configs/one_gpu.yaml recipes/sft_llama.py --config recipes/configs/llama3-8b.yaml
compute_environment: LOCAL_MACHINE
distributed_type: "NO"
num_processes: 1
