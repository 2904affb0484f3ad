# dst-it sweep recipes/sweeps/alpha.yaml
# JGA and the mismatch ratio as alpha goes from 0 to 1.
out: runs/alpha
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1]
decoding: free
settings:
  config: ../configs/t5-base.yaml
  slot_draw: turn
variants:
  alpha 0: {alpha: 0}
  alpha 0.2: {alpha: 0.2}
  alpha 0.4: {alpha: 0.4}
  alpha 0.6: {alpha: 0.6}
  alpha 0.8: {alpha: 0.8}
  alpha 1: {alpha: 1}
