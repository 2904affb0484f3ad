"""Sweeps: held-out domains x seeds x variants, and their results."""
