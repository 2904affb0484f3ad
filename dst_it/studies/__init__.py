"""Whole experiments: the demo, and sweeps over domains, seeds and variants."""
