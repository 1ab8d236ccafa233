"""The esper processors: what happens as time passes. `Frost.processors` gives their order."""
