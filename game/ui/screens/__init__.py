"""This package holds the screens that both campaigns share, and each campaign's own."""
