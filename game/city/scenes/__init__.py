"""Scenes: the content that describes them, and the game master who picks and casts them."""
