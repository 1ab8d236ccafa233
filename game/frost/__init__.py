"""The Long Frost: one survivor, pools of d6, and a city that is freezing to death."""
