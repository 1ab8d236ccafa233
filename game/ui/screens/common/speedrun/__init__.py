"""The screens of speedruns and replays, for any campaign."""
