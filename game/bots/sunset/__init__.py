"""After Sunset's bots: one player, with three tempers."""
