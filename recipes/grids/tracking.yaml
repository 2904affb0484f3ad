# dst-it uid recipes/grids/tracking.yaml
# Three trackers of equal budget, each with the view that it was trained with. docs/history.md has their commands.
data: data/multiwoz
out: results/uid-multiwoz
limit: 60
dtype: auto
models:
  full: runs/history/full
  recent-2: runs/history/recent-2
  previous-state: runs/history/previous-state
