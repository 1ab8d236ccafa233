"""Holds the screens of The Long Frost."""
