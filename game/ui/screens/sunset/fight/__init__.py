"""This package is the fight stage: a fight that fills the screen, its pushes, and the dice of a defeat."""
