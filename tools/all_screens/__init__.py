"""Draws the screens at three window sizes in both languages, so that they can be looked at."""
