# dst-it sweep recipes/sweeps/orders.yaml
# Four test orders. `schema` is the paper's order of appearance; the other three are our choice.
out: runs/orders
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
tests: [schema, A, reversed, B]
decoding: free
settings:
  config: ../configs/t5-base.yaml
  slot_draw: turn
variants:
  PCDST: {}
  without shuffle: {shuffle: false}
