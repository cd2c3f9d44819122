import sys
from pathlib import Path

# The scripts in build/ import their neighbours by name.
sys.path.append(str(Path(__file__).resolve().parents[2] / "build"))
