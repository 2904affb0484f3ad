# dst-it sweep recipes/sweeps/ablations.yaml
# T5-base without each of the two draws.
out: runs/ablations
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
decoding: free
published: [ablations]
settings:
  config: ../configs/t5-base.yaml
  slot_draw: turn
variants:
  PCDST: {}
  without sample: {alpha: 0}
  without shuffle: {shuffle: false}
  without both: {alpha: 0, shuffle: false}
