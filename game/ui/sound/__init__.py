"""Sound is synthesised from the recipes in assets/sounds/."""
