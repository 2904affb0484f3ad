"""Which slots an example asks for, and how its prompt and answer are written."""

from dst_it.prompts.examples import Example, InstructionExamples, ordered_examples
from dst_it.prompts.export import examples_to_export, write_examples
from dst_it.prompts.formats import FORMATS, Format, Parsed, get_format
from dst_it.prompts.slots import TESTS, SlotSampler, order_for_test

__all__ = [
    "FORMATS",
    "TESTS",
    "Example",
    "Format",
    "InstructionExamples",
    "Parsed",
    "SlotSampler",
    "examples_to_export",
    "get_format",
    "order_for_test",
    "ordered_examples",
    "write_examples",
]
