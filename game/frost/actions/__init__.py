"""Holds what a player does. Each file is one action: its command, its steps, and its own events."""
