"""The bots of The Long Frost. Their unit of value is about what 1 Energy is worth."""
