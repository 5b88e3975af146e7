"""A module for each format, found by its SUFFIXES. All get imported, so each loads its library only to read."""
