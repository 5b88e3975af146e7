"""Results as rows and numbers: tables of races and of steps, and runs of many queries."""
