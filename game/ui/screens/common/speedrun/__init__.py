"""This package holds the screens of speedruns and replays, for any campaign."""
