"""Measures the game against the targets in docs/speed.md: `python -m tools.benchmark [PART]...`."""
