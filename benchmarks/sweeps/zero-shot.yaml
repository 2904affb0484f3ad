# dst-it sweep benchmarks/sweeps/zero-shot.yaml
# One config for all five held-out domains, on the whole test split. No cell has been scored yet.
out: runs/zero-shot
domains: [attraction, hotel, restaurant, taxi, train]
dtype: bfloat16
published: [t5-base]
variants:
  dst-it: {config: ../../recipes/configs/flan-t5-base-lora.yaml}
