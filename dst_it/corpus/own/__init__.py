"""Readers of users' dialogues, tables and schemas, in the shapes that other tools save them."""
