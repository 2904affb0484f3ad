# dst-it sweep benchmarks/sweeps/slot-count.yaml
# The paper's ablation of sampling at a laptop's scale. No source domain has as many slots as train: six.
out: runs/slot-count
domains: [train]
limit: 150
decoding: free
published: [ablations]
settings:
  config: ../../recipes/configs/t5-small.yaml
  max_steps: 800
  eval_strategy: "no"
  save_steps: 200
variants:
  PCDST: {}
  without sample: {alpha: 0}
