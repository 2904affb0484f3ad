#!/bin/bash
# sbatch accelerate_configs/slurm.sbatch --config recipes/configs/llama3-8b.yaml
# A minute before the time limit the run is told to save and stop; submit it again to continue.
#SBATCH --job-name=dst-it
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=16
#SBATCH --time=04:00:00
#SBATCH --signal=TERM@60
#SBATCH --requeue
set -euo pipefail
source .venv/bin/activate

FIRST_NODE=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
export FIRST_NODE

# Single quotes, so that each node expands its own SLURM_NODEID.
srun bash -c 'exec accelerate launch --config_file accelerate_configs/multi_node.yaml \
    --num_machines "$SLURM_NNODES" --num_processes "$((SLURM_NNODES * SLURM_GPUS_ON_NODE))" \
    --machine_rank "$SLURM_NODEID" --main_process_ip "$FIRST_NODE" \
    recipes/sft_llama.py "$@"' launch "$@"
