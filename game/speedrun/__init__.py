"""The timer's splits, the ghost, LiveSplit and the winding of replays, for any campaign."""
