# dst-it sweep recipes/sweeps/t5-small.yaml
# PCDST and the per-slot baseline with T5-small, on MultiWOZ 2.0.
out: runs/t5-small
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
decoding: free
published: [t5-small]
settings:
  config: ../configs/t5-small.yaml
  slot_draw: turn
  data: data/multiwoz-2.0
variants:
  PCDST: {}
  per-slot: {format: per-slot, alpha: 0}
