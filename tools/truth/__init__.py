"""Plays out every kind of figure that After Sunset shows, and compares it with what happens."""
