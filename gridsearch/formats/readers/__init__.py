"""A module for each format, found by its SUFFIXES. All are imported to learn those, so each imports its library late."""
