"""The first screen: draw a map, race searches on it, and look into any step."""
