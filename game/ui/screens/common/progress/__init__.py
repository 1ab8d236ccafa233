"""These screens show what carries over between runs."""
