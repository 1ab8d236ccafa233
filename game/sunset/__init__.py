"""After Sunset, the d10 campaign."""
