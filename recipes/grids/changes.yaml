# dst-it uid recipes/grids/changes.yaml
# What history buys in tracking: one tracker in the changes format, trained on the full history, under four views.
# K counts the utterances before the user's latest, so recent-1 is the last exchange and recent-5 the last three.
data: data/multiwoz
out: results/uid-changes
limit: 40
dtype: auto
models: builtin
history: [recent-1, recent-5, semantic-5, full]
