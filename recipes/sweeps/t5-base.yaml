# dst-it sweep recipes/sweeps/t5-base.yaml
# PCDST and the per-slot baseline with T5-base, on MultiWOZ 2.1.
out: runs/t5-base
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
decoding: free
published: [t5-base]
settings:
  config: ../configs/t5-base.yaml
  slot_draw: turn
variants:
  PCDST: {}
  per-slot: {format: per-slot, alpha: 0}
