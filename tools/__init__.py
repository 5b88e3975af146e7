"""Commands for the maintainers."""
