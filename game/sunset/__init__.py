"""Holds the rules of After Sunset, the d10 campaign."""
