"""Parts of screens. Those that fit on a line return spans; the rest draw at the canvas's `row`."""
