"""Events, refusals and commands, put into words. Nothing here needs a window."""
