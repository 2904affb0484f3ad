"""Readers of schemas, a file for each shape. `shapes` chooses among them."""
