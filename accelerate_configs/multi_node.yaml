# DDP over two machines with four GPUs each, which must share the output folder.
# Each passes its own --machine_rank and the first one's --main_process_ip; slurm.sbatch does so.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 2
num_processes: 8
machine_rank: 0
main_process_port: 29500
rdzv_backend: static
same_network: true
