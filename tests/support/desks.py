"""An order for desks, and what a scripted model answers about it."""

from dst_it import Schema

SLOTS = {
    "town": {"description": "where to deliver", "required": True},
    "colour": ["oak", "White"],
    "count": {"type": "number", "required": True},
    "day": {"type": "date"},
    "hour": {"type": "time"},
    "assembly": {"type": "boolean"},
    "extras": {"values": ["lamp", "drawer"], "multiple": True},
    "legs": {"values": ["short", "long"], "arguments": {"short": 1, "long": 2}},
}
DESK = Schema.from_dict({"desk": {"slots": SLOTS}})
ANSWERS = {
    "Two oak": {"count": '" two"', "colour": '" oak"'},
    "A few": {"count": '" a few"'},
    "Bruges": {"town": '" Bruges"'},
    "Forget the town": {"town": "removed"},
    "tomorrow": {"day": '" tomorrow"'},
    "next Friday": {"day": '" next Friday"'},
    "assemble": {"assembly": '" yes"'},
}
