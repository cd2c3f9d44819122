"""The solver for the Forty Thieves family. docs/solver.md shows why its short cuts are safe."""
