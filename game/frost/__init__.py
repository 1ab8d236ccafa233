"""The Long Frost is a campaign of one survivor, pools of six-sided dice, and a freezing city."""
