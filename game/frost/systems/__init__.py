"""The rules of The Long Frost. Each file has one mechanism: its commands, steps and processors."""
