# dst-it sweep recipes/sweeps/supervision.yaml
# From no labels of a domain to all of them: a held-out run, its second stages, and a run on every domain.
out: runs/supervision
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
decoding: free
settings:
  config: ../configs/t5-base.yaml
variants:
  zero-shot: {}
  1%: {start_from: zero-shot, few_shot: 0.01, few_shot_only: true, num_train_epochs: 10}
  5%: {start_from: zero-shot, few_shot: 0.05, few_shot_only: true, num_train_epochs: 10}
  10%: {start_from: zero-shot, few_shot: 0.1, few_shot_only: true, num_train_epochs: 10}
  every domain: {held_out: none}
