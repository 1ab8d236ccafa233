"""Players that use the same door as a person, and the simulator that runs them."""
