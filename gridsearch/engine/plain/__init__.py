"""The loop in plain Python, for any hashable states."""
