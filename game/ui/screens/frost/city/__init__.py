"""The snowbound city: its map, its panels and its orders."""
