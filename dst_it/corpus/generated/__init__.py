"""The seeded generator of training dialogues, under made-up schemas."""
