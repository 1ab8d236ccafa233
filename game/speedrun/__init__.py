"""This package has the splits, the ghost, the LiveSplit link and the replay player, for any campaign."""
