"""The checks of docs/reliability.md. Each has `CASES`, and `attempt(case, folder)`, which raises on a fault.

A case is seeded by its number, so the tests run the first few, and any one can be run again alone.
"""
