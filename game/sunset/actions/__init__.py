"""What a player does. Each file holds one action: its command, its steps, and the events only it emits."""
