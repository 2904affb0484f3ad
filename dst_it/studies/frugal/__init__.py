"""Frugal prompting: which view of the history gives the most quality for each token."""

from dst_it.studies.frugal.grid_file import Grid, read_grid
from dst_it.studies.frugal.run import dry_run, rescore, run_grid, search_templates

__all__ = ["Grid", "dry_run", "read_grid", "rescore", "run_grid", "search_templates"]
