"""Speed and memory targets. `python -m benchmarks` measures them all."""
