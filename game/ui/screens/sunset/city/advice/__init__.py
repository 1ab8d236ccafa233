"""This package holds what the city screen suggests doing next, and what it warns of."""
