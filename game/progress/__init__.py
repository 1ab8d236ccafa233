"""What carries over between runs: unlocks, achievements, the score and the codex, from the history."""
