"""Model cards, pushing a run to the Hub, and merging it into a standalone model."""
