"""Which slots an example asks for, and how its prompt and answer are written."""

from dst_it.prompts.examples import Example, ordered_examples
from dst_it.prompts.export import example_rows, examples_to_export, write_examples
from dst_it.prompts.formats import FORMATS, Format, get_format, run_format
from dst_it.prompts.history import History, View, get_view
from dst_it.prompts.instructions import InstructionExamples
from dst_it.prompts.requests import Reading
from dst_it.prompts.slots import TESTS, SlotSampler, order_for_test

__all__ = [
    "FORMATS",
    "TESTS",
    "Example",
    "Format",
    "History",
    "InstructionExamples",
    "Reading",
    "SlotSampler",
    "View",
    "example_rows",
    "examples_to_export",
    "get_format",
    "get_view",
    "order_for_test",
    "ordered_examples",
    "run_format",
    "write_examples",
]
