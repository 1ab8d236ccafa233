"""What every campaign shares: the city, its clock, and scenes."""
