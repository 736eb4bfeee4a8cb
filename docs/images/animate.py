"""Redraw threshold.gif. From the top of the repository: uv run python -m docs.images.animate"""

import io
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from lessons_lib import data, explore
from tests.browser.driver import chromium

ROUTE = (0.5, 0.1, 0.9, 0.5)  # the line pauses at each of these thresholds
STEP, STEP_MS, PAUSE_MS = 0.02, 70, 1100


def main() -> None:
    explorer = explore.threshold(
        data.cancer().sweep, panels=("matrix", "pr", "roc"), rates=("precision", "recall", "fpr")
    )
    frames, durations = [], []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1040, "height": 600})
        page.set_content(f"<!doctype html>{explore.static_html(explorer.spec)}")
        box = page.locator(".ba-surface").bounding_box()
        assert box is not None
        for start, end in pairwise(ROUTE):
            for step, place in enumerate(
                np.linspace(start, end, round(abs(end - start) / STEP), endpoint=False)
            ):
                page.mouse.click(box["x"] + place * box["width"], box["y"])
                page.get_by_role("slider").blur()
                shot = page.locator(".ba-explorer").screenshot()
                frames.append(Image.open(io.BytesIO(shot)).convert("RGB"))
                durations.append(STEP_MS if step else PAUSE_MS)
    # With one palette for all frames, each frame stores only what changed.
    palette = frames[0].quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    target = Path(__file__).with_name("threshold.gif")
    first.save(target, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
