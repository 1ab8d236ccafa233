"""This package makes the blocks of the side panel: the lot, the squad and the orders."""
