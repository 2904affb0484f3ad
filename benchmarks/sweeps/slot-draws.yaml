# dst-it sweep benchmarks/sweeps/slot-draws.yaml
# IT against PCDST-IT at a laptop's scale. Every row trains on the same turns of the same dialogues.
out: runs/slot-draws
domains: [restaurant]
source_domains: [train]
tests: [A, B]
limit: 30
decoding: free
dtype: bfloat16
settings:
  model_name_or_path: HuggingFaceTB/SmolLM2-135M-Instruct
  data: data/multiwoz
  format: paper
  trees_per_step: 1
  max_steps: 120
  learning_rate: 1.0e-3
  eval_strategy: "no"
  save_steps: 40
variants:
  IT: {shuffle: false, alpha: 0}
  PCDST-IT, a draw for each turn: {alpha: 0.4, slot_draw: turn}
  PCDST-IT, a draw for each dialogue: {alpha: 0.4, slot_draw: dialogue}
