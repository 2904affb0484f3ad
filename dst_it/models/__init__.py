"""Loading models, turning prompts into tokens, and running many examples as one prefix tree."""

import logging

# On import, bitsandbytes reports that it was not allowed to run a kernel from the Hub, which is as we want it.
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
"""The default: it trains on a laptop."""
