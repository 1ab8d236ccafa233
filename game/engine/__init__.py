"""The rules-free core: entities, random streams, odds, commands, the agenda and the run."""
