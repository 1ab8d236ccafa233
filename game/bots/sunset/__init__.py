"""After Sunset's bots, which are one class with different strategies."""
