"""The window: input, art, widgets, narration and screens."""
