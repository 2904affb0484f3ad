"""Which slots an example asks for, and how its prompt and answer are written."""

from dst_it.prompts.examples import Example, ordered_examples
from dst_it.prompts.export import Export, example_rows
from dst_it.prompts.formats import FORMATS, Format, get_format, run_format
from dst_it.prompts.held_out import HeldOut
from dst_it.prompts.history import History, View, get_view
from dst_it.prompts.instructions import InstructionExamples
from dst_it.prompts.plan import Plan
from dst_it.prompts.requests import Reading
from dst_it.prompts.slots import TESTS, SlotSampler, order_for_test
from dst_it.prompts.task import TaskOptions

__all__ = [
    "FORMATS",
    "TESTS",
    "Example",
    "Export",
    "Format",
    "HeldOut",
    "History",
    "InstructionExamples",
    "Plan",
    "Reading",
    "SlotSampler",
    "TaskOptions",
    "View",
    "example_rows",
    "get_format",
    "get_view",
    "order_for_test",
    "ordered_examples",
    "run_format",
]
