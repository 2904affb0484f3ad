# dst-it uid recipes/grids/laptop.yaml
# dst-it uid recipes/grids/laptop.yaml --data data/msc --out results/uid-msc
# Small stand-ins for the paper's models, on a sample.
data: data/topical-chat
out: results/uid-topical-chat
limit: 200
dtype: auto

models:
  flan-t5-base: google/flan-t5-base
history: [none, recent-1, recent-2, recent-4, semantic-1, semantic-2, semantic-4, summary, full]
also:
  - {history: recent-2, exemplar: true}
  - {history: recent-2, template: perplexity}

encoders: [sentence-transformers/all-MiniLM-L6-v2, sentence-transformers/all-mpnet-base-v2]
summarizers:
  flan-t5-base: google/flan-t5-base
summary_beams: 1
search:
  paraphraser: google/flan-t5-base
  paraphrases: 4
  back_translation:
    - there: google/flan-t5-base
      there_prefix: "Translate English to German:"
      back: google/flan-t5-base
      back_prefix: "Translate German to English:"
metrics: [meteor]
