"""The solver for the Forty Thieves family. Each module says why its short cuts are safe."""
