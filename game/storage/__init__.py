"""Keeps the player's files: saves, replays, history and settings."""
