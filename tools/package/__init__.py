"""Builds the download for this platform. `docs/download.md` describes it."""
