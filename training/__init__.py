"""What makes the games' networks, weights and puzzles. It is never installed."""

import sys
from pathlib import Path


def check_output(file: Path | None) -> None:
    """Stop before a long job, and not after it, if its result could not be written."""
    if file and not file.parent.is_dir():
        sys.exit(f"There is no folder {file.parent}.")
    if file and file.is_dir():
        sys.exit(f"{file} is a folder. Name a file.")
