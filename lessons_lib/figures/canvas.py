"""What all figures share: their style, their alt text and how they are shown."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from html import escape
from pathlib import Path
from typing import Any, ParamSpec

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager, get_font_names
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image

from lessons_lib.words import sentences

INK, GREY, PALE = "#222222", "#707070", "#C8C8C8"

# Models and measures get colours that no outcome has, and a line style each.
LINES: tuple[dict[str, Any], ...] = (
    {"color": "#7B3294", "linestyle": "-"},
    {"color": "#008762", "linestyle": "--"},
    {"color": INK, "linestyle": "-."},
    {"color": "#CC5B9B", "linestyle": (0, (1, 0.7))},
    {"color": "#8C6D1F", "linestyle": (0, (8, 1.5))},
    {"color": "#332288", "linestyle": (0, (3, 1, 1, 1, 1, 1))},
    {"color": "#7FA31A", "linestyle": (0, (2, 2))},
    {"color": "#882255", "linestyle": (0, (5, 1, 2, 1))},
)

# The mark on one point of a curve.
CIRCLE: dict[str, Any] = {"ms": 13, "mfc": "none", "mew": 2, "color": INK, "clip_on": False}

# matplotlib's own font has no Chinese. Ours has the common characters, and for any others,
# Linux's, Windows' or macOS's stands behind it.
FONT = Path(__file__).with_name("font") / "NotoSansSC-subset.otf"
fontManager.addfont(FONT)
fontManager.ttflist.append(replace(fontManager.ttflist[-1], weight=700))  # it serves as bold too
CHINESE = ("Noto Sans SC Subset", "Noto Sans CJK JP", "Microsoft YaHei", "Hiragino Sans GB")
FALLBACK = [font for font in CHINESE if font in get_font_names()]

# Text of 14 points is 20 pixels high when a figure of up to 9.2 by 5.4 inches fills a slide.
STYLE: dict[Any, Any] = {
    "font.family": ["DejaVu Sans", *FALLBACK],
    "font.size": 14,
    "axes.titlesize": 15,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.facecolor": "white",
    "figure.constrained_layout.use": True,
    "grid.alpha": 0.3,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 2.4,
    "text.color": INK,
    "text.parse_math": False,  # a class called "$5 to $9" stays text
}

PIXELS_PER_INCH = 80  # in a notebook
SHARPNESS = 1.75  # image pixels per screen pixel
MARGIN = 0.05  # inches of white around an image
BLANK = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw=="

P = ParamSpec("P")


def is_ours(ax: Any) -> bool:
    """Did `panels` make these axes? Any others keep the user's matplotlib settings."""
    return ax.figure.get_gid() == "panels"


def styled(draw: Callable[P, Axes]) -> Callable[P, Axes]:
    """Draw in the workbook's style, unless the axes are your own."""

    @wraps(draw)
    def in_style(*args: P.args, **kwargs: P.kwargs) -> Axes:
        ax = kwargs.get("ax")
        fonts = [*mpl.rcParams["font.family"], *FALLBACK]
        yours: dict[Any, Any] = {"font.family": fonts, "text.parse_math": False}
        with mpl.rc_context(STYLE if ax is None or is_ours(ax) else yours):
            return draw(*args, **kwargs)

    return in_style


def panels(columns: int = 2, *, width: float = 9.0, height: float = 4.8) -> list[Axes]:
    """Empty axes side by side, to pass to figure functions as `ax`. A phone stacks them."""
    with mpl.rc_context(STYLE):
        figure, row = plt.subplots(1, columns, figsize=(width, height), squeeze=False)
    figure.set_gid("panels")
    return list(row[0])


def axes(ax: Axes | None, width: float = 7.0, height: float = 4.0) -> Axes:
    """The axes that you gave, or new ones."""
    return panels(1, width=width, height=height)[0] if ax is None else ax


def describe(ax: Axes, sentence: str) -> Axes:
    """Add a sentence to the figure's alt text."""
    ax.set_label(sentences(str(ax.get_label()), sentence).strip())
    return ax


def ink() -> Any:
    """The current colour of text. Marks drawn in it also show on a user's dark background."""
    return mpl.rcParams["text.color"]


def grid(ax: Axes, axis: Any = "both") -> None:
    if is_ours(ax):
        ax.grid(True, axis=axis)


def next_line(ax: Axes, **options: Any) -> dict[str, Any]:
    """The options for one more curve. On your own axes, it takes your next colour."""
    drawn = sum(line.get_gid() == "curve" for line in ax.lines)
    look = LINES[drawn % len(LINES)] if is_ours(ax) else {}
    return look | {"gid": "curve"} | normalize_kwargs(options, Line2D)


def legend(ax: Axes, columns: int = 2, corner: Any = None) -> Axes:
    """Curves are listed first. It goes below, where it hides no data, or inside your own axes."""
    drawn = sorted(ax.get_legend_handles_labels()[0], key=lambda mark: mark.get_gid() != "curve")
    if not drawn:
        return ax
    is_long_and_alone = len(drawn) > 4 * columns and len(ax.figure.axes) == 1
    if not is_ours(ax):  # a legend inside the axes is never cropped from a saved image
        ax.legend(handles=drawn, loc=corner)
    elif is_long_and_alone and isinstance(ax.figure, Figure):
        ax.figure.set_figwidth(9)  # so long a list would squash the plot from below
        ax.legend(handles=drawn, loc="center left", bbox_to_anchor=(1, 0.5))
    else:
        below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0)}
        ax.legend(handles=drawn, borderaxespad=3.2, ncols=columns, **below)
    return ax


def png(figure: Figure) -> bytes:
    """The figure as a PNG on white, so that it reads in a dark theme too. Closes the figure."""
    for text in figure.findobj(Text):
        text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), *FALLBACK])))
    for ax in filter(is_ours, figure.axes):
        ax.title.set_fontsize(STYLE["axes.titlesize"])  # it may have been added afterwards
    image, dpi = io.BytesIO(), PIXELS_PER_INCH * SHARPNESS
    trimmed: dict[str, Any] = {"bbox_inches": "tight", "pad_inches": MARGIN}
    figure.savefig(image, dpi=dpi, facecolor="white", metadata={"Software": None}, **trimmed)
    plt.close(figure)
    return image.getvalue()


def _panels_of(figure: Figure) -> list[Axes]:
    """Its axes, less those that are colour bars."""
    coloured = (each for ax in figure.axes for each in (*ax.images, *ax.collections))
    bars = [each.colorbar.ax for each in coloured if each.colorbar]
    return [ax for ax in figure.axes if ax not in bars]


def as_output(ax: Axes, alt: str = "") -> tuple[dict[str, Any], dict[str, Any]]:
    """The whole figure that `ax` is in, as the data and the metadata of a cell's output."""
    figure = ax.get_figure(root=True)
    assert figure is not None
    alt = alt or sentences("", *(str(panel.get_label()) for panel in _panels_of(figure))).strip()
    image = png(figure)
    width = round(Image.open(io.BytesIO(image)).width / SHARPNESS)
    return {"image/png": image, "text/plain": alt}, {"image/png": {"alt": alt, "width": width}}


def cuts_between_panels(ax: Axes) -> list[float]:
    """Where the figure's image can be cut from top to bottom, as shares of its width.

    Each cut has a panel on its right and crosses nothing, so a shared title allows none.
    """
    figure = ax.get_figure(root=True)
    assert figure is not None
    figure.set_dpi(PIXELS_PER_INCH * SHARPNESS)  # text is measured as the image draws it
    parts = [*figure.axes, *figure.texts, *figure.legends]
    boxes = {part: box for part in parts if (box := part.get_tightbbox())}
    whole, cuts = Bbox.union(list(boxes.values())), []
    for panel in _panels_of(figure):
        start = boxes[panel].x0
        ends = [box.x1 for box in boxes.values() if box.x0 < start]
        if ends and max(ends) <= start:
            middle = (max(ends) + start) / 2 - whole.x0
            pad = MARGIN * figure.dpi
            cuts.append(round(float((middle + pad) / (whole.width + 2 * pad)), 4))
    return sorted(set(cuts))


def show(ax: Axes, alt: str = "") -> None:
    """Show the whole figure that `ax` is in, with alt text for readers who can't see it."""
    from IPython.display import display

    data, metadata = as_output(ax, alt)
    if cuts := cuts_between_panels(ax):
        metadata["beyond_accuracy"] = {"panel_cuts": cuts}
    display(data, metadata=metadata, raw=True)
    announce(data["text/plain"])


def announce(alt: str) -> None:
    """JupyterLab ignores a PNG's alt text, so a blank image after it tells a screen reader."""
    from IPython.display import display

    html = f'<img src="{BLANK}" width="1" height="1" style="display:block" alt="{escape(alt)}">'
    display({"text/html": html}, metadata={"beyond_accuracy": {"alt_text": True}}, raw=True)
