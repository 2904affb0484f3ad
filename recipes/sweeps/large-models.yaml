# dst-it sweep recipes/sweeps/large-models.yaml
# IT against PCDST-IT, under Test_A and Test_B.
out: runs/large-models
domains: [attraction, hotel, restaurant, taxi, train]
seeds: [1, 2, 3]
tests: [A, B]
decoding: free
published: [large-models]
settings:
  slot_draw: turn
variants:
  Llama1-7b IT: {config: ../configs/llama1-7b.yaml, shuffle: false, alpha: 0}
  Llama1-7b PCDST-IT: {config: ../configs/llama1-7b.yaml}
  Llama2-7b IT: {config: ../configs/llama2-7b.yaml, shuffle: false, alpha: 0}
  Llama2-7b PCDST-IT: {config: ../configs/llama2-7b.yaml}
  Llama2-13b IT: {config: ../configs/llama2-13b.yaml, shuffle: false, alpha: 0}
  Llama2-13b PCDST-IT: {config: ../configs/llama2-13b.yaml}
  Llama3-8b IT: {config: ../configs/llama3-8b.yaml, shuffle: false, alpha: 0}
  Llama3-8b PCDST-IT: {config: ../configs/llama3-8b.yaml}
  Gemma-2b IT: {config: ../configs/gemma-2b.yaml, shuffle: false, alpha: 0}
  Gemma-2b PCDST-IT: {config: ../configs/gemma-2b.yaml}
  Gemma2-9b IT: {config: ../configs/gemma2-9b.yaml, shuffle: false, alpha: 0}
  Gemma2-9b PCDST-IT: {config: ../configs/gemma2-9b.yaml}
