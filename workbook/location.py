"""Where the lessons and the glossary are: inside an installed package, or in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

if (_PACKAGE / "notebooks").is_dir():
    NOTEBOOKS, GLOSSARY = _PACKAGE / "notebooks", _PACKAGE / "glossary.md"
else:
    NOTEBOOKS, GLOSSARY = _PACKAGE.parent / "notebooks", _PACKAGE.parent / "docs" / "glossary.md"


def lessons() -> list[Path]:
    """The learner's notebooks as they ship, in order."""
    return sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
