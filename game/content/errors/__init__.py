"""Describes what is wrong with content, and finds the file and line that caused it."""
