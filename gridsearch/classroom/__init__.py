"""A user's own search function: running it in a child process, racing it, and checking it."""
