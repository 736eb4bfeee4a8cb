"""What lets a hosted site be installed, and used with no network once it has been opened."""

import io
import json

from PIL import Image, ImageDraw

from lessons_lib import language
from lessons_lib.outcomes import MATRIX, OUTCOMES
from workbook.files import Files, digest
from workbook.publish import scripts
from workbook.templating import LANGUAGE_TAGS

ICON_SIZES = (192, 512)  # pixels: what browsers ask of an app


def files(kept: Files) -> Files:
    """The manifest, the icons, and a service worker that keeps these files on the device."""
    icons = {f"icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": "Beyond Accuracy",
        "lang": LANGUAGE_TAGS[language.current()],
        "start_url": "index.html",
        "display": "standalone",
        "background_color": "#fff",
        "icons": [{"src": x, "sizes": f"{n}x{n}", "type": "image/png"} for x, n in icons.items()],
    }
    found: Files = {name: _icon(size) for name, size in icons.items()}
    found["manifest.json"] = json.dumps(manifest)
    digests = {path: digest(content)[:12] for path, content in {**kept, **found}.items()}
    return found | {"worker.js": scripts.joined("worker", DIGESTS=digests)}


def _icon(size: int) -> bytes:
    """The logo: a confusion matrix, with a margin that a phone may round off."""
    image, saved = Image.new("RGB", (size, size), "white"), io.BytesIO()
    for row, outcomes in enumerate(MATRIX):
        for column, outcome in enumerate(outcomes):
            left, top = (size * (0.2 + 0.32 * place) for place in (column, row))
            square = left, top, left + 0.28 * size, top + 0.28 * size
            ImageDraw.Draw(image).rounded_rectangle(square, size / 25, OUTCOMES[outcome].colour)
    image.save(saved, "png")
    return saved.getvalue()
