"""The turns that fit any domain.

A move takes a `Topic`, sets on it whatever the turn changes, and returns the agent's line and the user's reply.
It returns None, having set nothing, when the topic has no slot that suits it.
"""

Lines = tuple[str, str]
