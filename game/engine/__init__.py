"""The engine knows no rules. It has entities, random streams, dice, commands, the agenda and the run."""
