"""Reads .po files into a `Catalogue`."""
