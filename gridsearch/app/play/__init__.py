"""The game's screens. The rules are in gridsearch.game."""
