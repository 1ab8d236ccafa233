"""This package holds the window, input, art, widgets, narration and screens."""
