"""Holds the dice tray, where a test is rerolled or accepted."""
