"""The screens of After Sunset."""
