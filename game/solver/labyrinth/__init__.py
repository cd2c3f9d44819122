"""The solver for the Labyrinth family. Each module says why its short cuts are safe."""
