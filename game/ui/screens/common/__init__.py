"""This package holds the screens that both campaigns share."""
