"""Defines the shape of The Long Frost's content."""
