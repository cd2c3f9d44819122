"""Fast forward does what needs no thought, and nothing else."""
