"""Holds the city screen, with its map, its panels and its orders."""
