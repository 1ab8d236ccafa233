"""Holds what the campaigns share: the city, its streets and its clock."""
