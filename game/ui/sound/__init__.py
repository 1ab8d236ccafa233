"""Sound, synthesised from the recipes in assets/sounds/."""
