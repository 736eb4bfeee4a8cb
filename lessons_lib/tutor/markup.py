"""The little Markdown and HTML that questions and replies need."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt

from lessons_lib.language import tr

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")

GREY, BLUE, AMBER, ORANGE, PURPLE = "#888888", "#0072B2", "#E69F00", "#D55E00", "#7B3294"

Paragraph = tuple[str, str]  # its lead, and its text

# What is folded away is kept in an attribute, so that a viewer that strips tags shows none of it.
UNFOLD = "if (event.target === this) this.lastChild.innerHTML = this.dataset.body"
# JupyterLab would take Enter as its own shortcut, unless told not to. It must still get Ctrl+S.
KEEP_KEYS = "this.toggleAttribute('data-lm-suppress-shortcuts', !(event.ctrlKey || event.metaKey))"


def table(header: Sequence[Any], rows: Iterable[Sequence[Any]]) -> str:
    """A Markdown table for a question, with a blank line before and after it."""

    def line(cells: Iterable[Any]) -> str:
        return f"| {' | '.join(f'{c:,}' if isinstance(c, int) else str(c) for c in cells)} |\n"

    rule = [":--", *["--:"] * (len(header) - 1)]
    return f"\n\n{''.join(map(line, [header, rule, *rows]))}\n"


def markdown(question: str) -> str:
    """A question as HTML. It may hold a teacher's words, so any HTML in it stays text."""
    return with_blank_corners(MARKDOWN.render(question))


def with_blank_corners(html: str) -> str:
    """Markdown makes a heading of a table's empty corner, which a screen reader would announce."""
    return re.sub(r"<th(?: [^>]*)?></th>", "<td></td>", html)


def inline(text: str) -> str:
    """Text stays text, except that `backticks` mark code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))


def fold(title: str, body: str) -> str:
    """A title that unfolds on a click, or with Enter or Space."""
    return (
        f'<details style="margin:0.4em 0" ontoggle="{UNFOLD}" data-body="{escape(body)}">'
        f'<summary data-lm-suppress-shortcuts="true" onkeydown="{KEEP_KEYS}" '
        f'style="cursor:pointer">{title}</summary>'
        f'<div style="margin:0.3em 0 0.6em 1.2em">{tr("Run the cell to see this.")}</div></details>'
    )


def folded_hints(hints: Sequence[str], last_resort: str, shown: int = 0) -> str:
    """Each hint but the first few that are `shown`, folded inside the one before."""
    html = last_resort and fold(tr("Still stuck?"), inline(last_resort))
    for number in range(len(hints), shown, -1):
        html = fold(tr("Hint {number}", number=number), inline(hints[number - 1]) + html)
    return html


def as_html(paragraphs: Iterable[Paragraph]) -> str:
    return "".join(f"<div><b>{inline(lead)}</b> {inline(text)}</div>" for lead, text in paragraphs)


def as_text(paragraphs: Iterable[Paragraph]) -> str:
    return "\n".join(f"{lead} {text}".strip() for lead, text in paragraphs)


def box(kind: str, colour: str, body: str, **data: str | None) -> str:
    style = (
        f"border-left:5px solid {colour};background:{colour}1a;padding:0.6em 1em;"
        "max-width:48em;line-height:1.5"
    )
    facts = "".join(f' data-{name}="{escape(value)}"' for name, value in data.items() if value)
    return f'<div class="{kind} tex2jax_ignore mathjax_ignore"{facts} style="{style}">{body}</div>'
