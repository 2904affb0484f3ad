# A whole model on each GPU. Pass --num_processes for another count.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_processes: 4
