"""Where the data files are: inside an installed package, or at the top of a clone."""

from pathlib import Path

_INSTALLED = Path(__file__).parent / "bundled"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "data"
