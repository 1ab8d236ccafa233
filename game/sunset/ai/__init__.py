"""Decides for the player: standing orders, and the commands that screens and bots start from."""
