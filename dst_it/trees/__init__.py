"""Prefix trees: the trie, its attention, its loss and its cache."""
