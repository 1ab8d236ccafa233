"""Bots, which play through the same API as a person, and the simulator that runs them."""
