"""The solver for the Labyrinth family. docs/solver.md shows why its short cuts are safe."""
