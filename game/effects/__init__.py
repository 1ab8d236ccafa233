"""Conditions, effects, triggers, actions and scenes, in which the content of both campaigns is written."""
