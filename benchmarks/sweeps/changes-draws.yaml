# dst-it sweep benchmarks/sweeps/changes-draws.yaml
# Does PCDST-IT help in the changes format? Every row starts from the base model and has the same number of tokens.
# For a second seed, add it to `seeds`, and run the cells that you want with --cell.
out: runs/changes-draws
domains: [restaurant, train]
seeds: [42]
tests: [A, B]
limit: 100
chain: 10  # Slots that are asked apart have no order, so a test asks all of a domain's in a row, as training does.
dtype: bfloat16
settings:
  model_name_or_path: HuggingFaceTB/SmolLM2-360M-Instruct
  data: data/multiwoz
  format: changes
  slot_draw: turn
  drop_mixed: true  # The held-out domain's turns could only ever teach "no" and "none".
  skip_unchanged: 0.6
  balance_domains: true
  repeat_dontcare: 1
  max_tokens: 400000
  trees_per_step: 2
  tokens_per_batch: 2048  # Fewer trees are cut, so the tokens that are fed stay close to the budget.
  learning_rate: 5.0e-4
  eval_strategy: "no"
  save_steps: 50
variants:
  fixed order, all slots: {shuffle: false, alpha: 0}
  shuffled: {shuffle: true, alpha: 0}
  shuffled, sampled count: {shuffle: true, alpha: 0.85}
