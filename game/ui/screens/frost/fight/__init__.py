"""Holds a fight's question, and the stage on which it is fought."""
