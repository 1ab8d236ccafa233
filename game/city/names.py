"""Checks the name that a player types for their character."""

LONGEST_NAME = 12


def is_a_name(text: str) -> bool:
    return 0 < len(text) <= LONGEST_NAME and text.isprintable()
