"""The rules, one subject a file: its commands, their plans, and the steps that carry them out."""
