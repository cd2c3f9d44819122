"""The programs that make a release."""

import shutil
import subprocess
from pathlib import Path


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise SystemExit(f"Not installed: {', '.join(missing)}. See docs/building.md")


def conda_environment(folder: Path, platform: str, *packages: str) -> None:
    """From conda-forge. It is kept for the next build, until the list of packages changes."""
    record, wanted = folder / "packages.txt", "\n".join(packages)
    if record.exists() and record.read_text() == wanted:
        return
    shutil.rmtree(folder, ignore_errors=True)
    source = [f"--platform={platform}", "--override-channels", "--channel=conda-forge"]
    create = ["micromamba", "create", "--yes", "--quiet", *source, "--prefix", str(folder), *packages]
    if subprocess.run(create).returncode:
        raise SystemExit(f"micromamba could not install {', '.join(packages)}")
    record.write_text(wanted)
