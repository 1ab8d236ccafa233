"""Screens that belong to no campaign."""
