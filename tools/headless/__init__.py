"""Drives the game with no window. The tests and the other tools share it."""
