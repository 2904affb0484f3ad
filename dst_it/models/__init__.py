"""Loading models, turning prompts into tokens, and running many examples as one prefix tree."""
