"""The models of the `sunset` tables in `assets/`."""
