# dst-it sweep benchmarks/sweeps/zero-shot.yaml
# One config for all five held-out domains, on the whole test split. Train recipes/configs/general.yaml first.
out: runs/zero-shot
domains: [attraction, hotel, restaurant, taxi, train]
published: [t5-base]
variants:
  dst-it: {config: ../../recipes/configs/zero-shot.yaml}
