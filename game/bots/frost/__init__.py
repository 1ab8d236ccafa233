"""The bots of The Long Frost. They weigh everything in one coin: about what 1 Energy is worth."""
