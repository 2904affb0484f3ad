# JGA as printed in "Prompt-Based End-to-End Cross-Domain Dialogue State Tracking" (Electronics, 2024).
t5-small:
  - {name: "T5DST, T5-small, 2.0", average: 35.20, attraction: 33.09, hotel: 21.21, restaurant: 21.65, taxi: 64.62, train: 35.42}
  - {name: "PCDST, T5-small, 2.0", average: 36.88, attraction: 37.31, hotel: 24.77, restaurant: 23.79, taxi: 64.23, train: 34.29}
t5-base:
  - {name: "T5DST, T5-small, 2.1", average: 33.56, attraction: 31.92, hotel: 20.72, restaurant: 20.09, taxi: 64.12, train: 28.83}
  # The average is as printed; the row itself averages 36.76.
  - {name: "T5DST, T5-base, 2.1", average: 36.25, attraction: 35.51, hotel: 22.48, restaurant: 25.04, taxi: 65.93, train: 34.82}
  - &pcdst {name: "PCDST, T5-base, 2.1", average: 42.62, attraction: 46.45, hotel: 25.94, restaurant: 30.85, taxi: 67.98, train: 41.91}
ablations:
  - *pcdst
  - {name: "without sample, T5-base, 2.1", average: 34.69, attraction: 45.10, hotel: 26.88, restaurant: 30.24, taxi: 68.66, train: 2.58}
  - {name: "without shuffle, T5-base, 2.1", average: 42.14, attraction: 45.02, hotel: 25.12, restaurant: 29.73, taxi: 67.30, train: 43.52}
  - {name: "without both, T5-base, 2.1", average: 34.16, attraction: 46.61, hotel: 25.22, restaurant: 31.30, taxi: 67.05, train: 0.60}
large-models:
  - {name: "Llama1-7b IT, 2.1", test: A, average: 44.54}
  - {name: "Llama1-7b IT, 2.1", test: B, average: 40.45}
  - {name: "Llama1-7b PCDST-IT, 2.1", test: A, average: 47.14}
  - {name: "Llama1-7b PCDST-IT, 2.1", test: B, average: 46.39}
  - {name: "Llama2-7b IT, 2.1", test: A, average: 48.97}
  - {name: "Llama2-7b IT, 2.1", test: B, average: 47.79}
  - {name: "Llama2-7b PCDST-IT, 2.1", test: A, average: 50.76}
  - {name: "Llama2-7b PCDST-IT, 2.1", test: B, average: 50.87}
  - {name: "Llama2-13b IT, 2.1", test: A, average: 49.21}
  - {name: "Llama2-13b IT, 2.1", test: B, average: 48.61}
  - {name: "Llama2-13b PCDST-IT, 2.1", test: A, average: 50.26}
  - {name: "Llama2-13b PCDST-IT, 2.1", test: B, average: 50.06}
  - {name: "Llama3-8b IT, 2.1", test: A, average: 49.74}
  - {name: "Llama3-8b IT, 2.1", test: B, average: 47.37}
  - {name: "Llama3-8b PCDST-IT, 2.1", test: A, average: 50.98}
  - {name: "Llama3-8b PCDST-IT, 2.1", test: B, average: 50.73}
  - {name: "Gemma-2b IT, 2.1", test: A, average: 41.90}
  - {name: "Gemma-2b IT, 2.1", test: B, average: 40.72}
  - {name: "Gemma-2b PCDST-IT, 2.1", test: A, average: 43.15}
  - {name: "Gemma-2b PCDST-IT, 2.1", test: B, average: 43.03}
  - {name: "Gemma2-9b IT, 2.1", test: A, average: 52.47}
  - {name: "Gemma2-9b IT, 2.1", test: B, average: 51.26}
  - {name: "Gemma2-9b PCDST-IT, 2.1", test: A, average: 53.08}
  - {name: "Gemma2-9b PCDST-IT, 2.1", test: B, average: 52.46}
