# dst-it uid recipes/grids/paper.yaml --dry-run
# dst-it uid recipes/grids/paper.yaml --data data/msc --out results/paper-msc
# The frugal prompting paper's grid, for a GPU. Not yet run. Train the two summarisers first: recipes/summarizers/.
data: data/topical-chat
out: results/paper-topical-chat

models:
  FLAN-T5: google/flan-t5-xl
  T0: bigscience/T0_3B
  Tk-Instruct: {name: allenai/tk-instruct-3b-def, exemplar_name: allenai/tk-instruct-3b-def-pos}
  # This one sends the corpus to a paid service. The paper's own GPT-3 model is retired.
  # GPT-3: {name: gpt-3.5-turbo-instruct, endpoint: "https://api.openai.com/v1", api: completions}
history:
  [none, full, recent-1, recent-2, recent-4, recent-8, recent-10, semantic-1, semantic-2, semantic-4, semantic-8,
   semantic-10, "summary:BART-D", "summary:Pegasus-CD", "summary:Pegasus-DS"]
background: [none, Pegasus-CD]
exemplar: [false, true]
template: [manual, perplexity]

# The paper's pair is SimCSE and a Sentence Transformer; these checkpoints of them are our choice.
encoders: ["princeton-nlp/unsup-simcse-roberta-base#cls", sentence-transformers/all-mpnet-base-v2]
summarizers:
  BART-D: runs/bart-d
  Pegasus-CD: google/pegasus-cnn_dailymail
  Pegasus-DS: runs/pegasus-ds
search:
  paraphraser: google/flan-t5-xl
  back_translation:
    - {there: Helsinki-NLP/opus-mt-en-de, back: Helsinki-NLP/opus-mt-de-en}
    - {there: Helsinki-NLP/opus-mt-en-fr, back: Helsinki-NLP/opus-mt-fr-en}
  scorer: google/flan-t5-xl

metrics:
  - meteor
  - bleurt: Elron/bleurt-large-512  # An earlier BLEURT than the paper's BLEURT-20, which transformers cannot load.
  # - deb: models/deb  # DEB's weights are not on the Hub; name a folder that holds them.
