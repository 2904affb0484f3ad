# Two processes on the CPU. MULTI_GPU with use_cpu is deliberate: MULTI_CPU needs MPI, and silently runs one process.
# On a machine with GPUs, hide them with CUDA_VISIBLE_DEVICES="". If its name does not resolve, set GLOO_SOCKET_IFNAME=lo.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
use_cpu: true
num_processes: 2
main_process_ip: 127.0.0.1
