"""Reads, merges and validates `assets/` and mods."""
