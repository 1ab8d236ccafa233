"""Holds the esper processors, which run as time passes. `Frost.processors` gives their order."""
