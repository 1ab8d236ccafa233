"""Sound is synthesised from the recipes in assets/sounds/, and music from the notes in assets/music/."""
