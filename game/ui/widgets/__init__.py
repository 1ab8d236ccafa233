"""Widgets are parts of screens. Those that fit on a line return spans; the rest draw at `canvas.row`."""
