"""This package holds the screens of After Sunset."""
