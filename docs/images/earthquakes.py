"""Copy earthquakes.png out of lesson 06: uv run python -m docs.images.earthquakes"""

from base64 import b64decode
from pathlib import Path

import nbformat

from workbook.location import NOTEBOOKS

lesson = nbformat.read(NOTEBOOKS / "06_pr_curve.ipynb", as_version=4)
[cell] = (cell for cell in lesson.cells if "figures.record(" in cell.source)
Path(__file__).with_suffix(".png").write_bytes(b64decode(cell.outputs[0].data["image/png"]))
