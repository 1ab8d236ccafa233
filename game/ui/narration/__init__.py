"""Narration puts events, refusals and commands into words. Nothing here needs a window."""
