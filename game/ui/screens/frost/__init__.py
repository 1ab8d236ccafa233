"""The screens of The Long Frost."""
