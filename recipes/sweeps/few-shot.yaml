# dst-it sweep recipes/sweeps/few-shot.yaml
# A share of the held-out domain joins the source domains in training. The paper has no such table.
# supervision.yaml trains on the share as a second stage instead.
out: runs/few-shot
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
decoding: free
settings:
  config: ../configs/t5-base.yaml
  slot_draw: turn
variants:
  zero-shot: {}
  1%: {few_shot: 0.01}
  5%: {few_shot: 0.05}
  10%: {few_shot: 0.1}
