"""Loading models, turning prompts into tokens, and running many examples as one prefix tree."""

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
"""The default: it trains on a laptop."""
