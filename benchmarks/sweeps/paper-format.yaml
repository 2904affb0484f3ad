# dst-it sweep benchmarks/sweeps/paper-format.yaml
# IT against PCDST-IT in the paper's own format, with the same number of tokens each. A dialogue's turns share their
# tokens only while their instruction is the same, so at this budget IT sees more examples: --dry-run counts them.
out: runs/paper-format
domains: [restaurant]
source_domains: [train]
tests: [A, B]
limit: 60
decoding: free
dtype: bfloat16
settings:
  model_name_or_path: HuggingFaceTB/SmolLM2-360M-Instruct
  data: data/multiwoz
  format: paper
  slot_draw: turn
  max_tokens: 1500000
  trees_per_step: 2
  tokens_per_batch: 2048  # Fewer trees are cut, so the tokens that are fed stay close to the budget.
  learning_rate: 5.0e-4
  eval_strategy: "no"
  save_steps: 25
variants:
  IT: {shuffle: false, alpha: 0}
  PCDST-IT: {shuffle: true, alpha: 0.4}
