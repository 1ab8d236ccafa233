"""Chooses the next command, for the screen's advice and for every bot.

It sees the game only through a `PlayerApi`, and remembers nothing between two commands.
"""
