"""Markdown, code and stored outputs as HTML that needs no kernel and no network."""

import base64
import re
import struct
from collections.abc import Iterable
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from lessons_lib import explore, words
from lessons_lib.tutor import Problem
from lessons_lib.tutor.markup import with_blank_corners
from lessons_lib.tutor.record import RESULT_KEY
from workbook.publish.stacking import stacked
from workbook.render.escaping import with_prices, without_markup
from workbook.render.pictures import picture

# Width over height. A slide has words beside a tall figure, and if wide, beside a middling one.
SHAPES = {"tall": 1.15, "middling": 1.7, "wide": float("inf")}
NARROW = "(width < 36rem)"
TABLE = re.compile(r"<table.*?</table>", re.DOTALL)
BOXED = r'<div class="table">\g<0></div>'


def _formula(latex: str, options: dict[str, Any]) -> str:
    """MathML, which browsers set by themselves. On a phone, formulas side by side can stack."""
    latex = re.sub(r"\b[TF][PN]\b", r"\\text{\g<0>}", latex)  # a name, not T times P
    if options["display_mode"]:
        mathml = "".join(map(_breakable, latex.split(r"\qquad")))
    else:
        mathml = convert(latex)
    return mathml.replace("mtext>", "mi>")  # Chromium leaves no room round a + between two texts


def _breakable(latex: str) -> str:
    """No browser wraps a formula, so it is cut before each = and + that is outside brackets."""
    pieces: list[str] = []
    for piece in re.split(r"(?= [=+] )", latex):
        if pieces and len(re.findall(r"[({[]", pieces[-1])) > len(
            re.findall(r"[)}\]]", pieces[-1])
        ):
            pieces[-1] += piece
        else:
            pieces.append("{}" * bool(pieces) + piece)  # with nothing before it, + would be a sign
    mathml = "".join(convert(piece, display="block") for piece in pieces)
    return "<span>" + mathml.replace('display="block"', 'displaystyle="true"') + "</span>"


MARKDOWN = (
    MarkdownIt("commonmark", {"typographer": True})
    .enable(["table", "smartquotes"])
    .use(dollarmath_plugin, renderer=_formula)
    .use(anchors_plugin, max_level=2)
)


def prose(text: str) -> Markup:
    return Markup(TABLE.sub(BOXED, with_blank_corners(MARKDOWN.render(with_prices(text)))))


def phrase(text: str) -> Markup:
    """Markdown that is less than a paragraph."""
    return Markup(MARKDOWN.renderInline(with_prices(text)))


def problem_prose(text: str) -> Markup:
    """A problem's words have no HTML and no formula, here as on an exam paper."""
    return prose(without_markup(text))


def problem_phrase(text: str) -> Markup:
    return phrase(without_markup(text))


def code(source: str) -> Markup:
    """Each line is a block, so that a phone can wrap it under its own indent."""
    lines = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip().split("\n")
    indents = [len(line) - len(line.lstrip()) for line in source.strip("\n").split("\n")]
    block = '<span class="line" style="--indent:{}ch">{}\n</span>'
    blocks = "".join(map(block.format, indents, lines))
    return Markup(f'<pre class="code"><code>{blocks}</code></pre>')


def question(problem: Problem) -> Markup:
    """A problem's question and figure, without its options."""
    if not (drawn := picture(problem)):
        return problem_prose(problem.question)
    about = {"alt": drawn.alt, "width": drawn.width}
    shown = {"data": {"image/png": drawn.png}, "metadata": {"image/png": about}}
    return problem_prose(problem.question) + output(shown)


def stored(shown: dict[str, Any], key: str) -> Any:
    """What the workbook noted on an output: its explorer, exercise or alt_text."""
    return shown.get("metadata", {}).get(RESULT_KEY, {}).get(key)


def visible(outputs: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A cell's outputs, less those that are only for JupyterLab: alt text, and replies."""
    return [o for o in outputs if not (stored(o, "alt_text") or stored(o, "exercise"))]


def output(shown: dict[str, Any], *, can_stack: bool = False) -> Markup:
    """A page that shows an explorer must hold `explore.assets()` once.

    With `can_stack`, a narrow screen shows a figure's panels one below another.
    """
    data = shown.get("data", {})
    if spec := stored(shown, "explorer"):
        return Markup(f'<div class="explorer">{explore.static_html(spec, assets=False)}</div>')
    if "image/png" in data:
        cuts = stored(shown, "panel_cuts") if can_stack else None
        return _image("".join(data["image/png"]).strip(), shown["metadata"]["image/png"], cuts)
    if "text/html" in data:
        return Markup(TABLE.sub(BOXED, "".join(data["text/html"])))
    lines = "".join(shown.get("text") or data.get("text/plain", "")).rstrip().splitlines()
    columns = max(map(words.width, lines), default=0)
    size = f"--columns:{columns};--rows:{len(lines)}"  # for a slide or a phone to scale it by
    return Markup('<pre class="printed" style="{}">{}</pre>').format(size, "\n".join(lines))


def _image(png: str, about: dict[str, Any], cuts: list[float] | None) -> Markup:
    width, height = struct.unpack(">16xII", base64.b64decode(png[:32]))  # from the PNG's header
    shape = next(name for name, widest in SHAPES.items() if width / height <= widest)
    image = Markup('<img class="{}" alt="{}" width="{}" src="data:image/png;base64,{}">')
    image = image.format(shape, about["alt"], about["width"], png)
    if not cuts:
        return image
    column, column_width = stacked(base64.b64decode(png), cuts)
    source = Markup('<source media="{}" width="{}" srcset="data:image/png;base64,{}">')
    source = source.format(NARROW, column_width, base64.b64encode(column).decode())
    return Markup("<picture>{}{}</picture>").format(source, image)
