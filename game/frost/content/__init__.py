"""The shape of The Long Frost's content."""
