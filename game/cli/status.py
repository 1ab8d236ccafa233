"""Names the exit statuses."""

OK = 0
FAULT_FOUND = 1
REFUSED = 2
"""This stands for bad arguments, an unreadable file, or no display."""
BUG = 70
INTERRUPTED = 130
BROKEN_PIPE = 141
