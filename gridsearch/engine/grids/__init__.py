"""The loop on grids: spaces, frontiers and a record that numba can compile. Importing a module here loads numba."""
