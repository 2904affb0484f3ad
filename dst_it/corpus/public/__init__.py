"""Readers of the public corpora, and their downloads."""
