# dst-it uid recipes/grids/summaries.yaml
# dst-it uid recipes/grids/summaries.yaml --data data/msc --out results/summaries-msc
# The views with a real summariser, which also writes each speaker's background. The pairs are those of laptop.yaml.
data: data/topical-chat
out: results/summaries-topical-chat
limit: 200
dtype: auto

models:
  flan-t5-base: google/flan-t5-base
history: [none, recent-1, recent-2, recent-4, semantic-1, semantic-2, semantic-4, summary, full]
also:
  - {history: [none, recent-2, semantic-2, summary, full], background: bart-large-cnn}

encoders: [sentence-transformers/all-MiniLM-L6-v2, sentence-transformers/all-mpnet-base-v2]
summarizers:
  bart-large-cnn: facebook/bart-large-cnn
summary_beams: 1  # The paper searches with 5 beams, which takes several times as long on a CPU.
metrics: [meteor]
