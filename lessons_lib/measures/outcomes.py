"""The four outcomes: their words, their colours and their places in the matrix."""

from html import escape
from typing import NamedTuple


class Outcome(NamedTuple):
    name: str
    colour: str


# Colours from Okabe and Ito's palette for colour-blind readers: cool is right, warm is wrong.
OUTCOMES = {
    "tn": Outcome("true negative", "#56B4E9"),
    "fp": Outcome("false positive", "#E69F00"),
    "fn": Outcome("false negative", "#D55E00"),
    "tp": Outcome("true positive", "#0072B2"),
}

# Rows are actual, columns are predicted, negative first.
MATRIX = (("tn", "fp"), ("fn", "tp"))

# What the two classes are called when the labels don't say.
NAMES = ("negative", "positive")


def html_table(counts: dict[str, int], names: tuple[str, str]) -> str:
    """The matrix, with words on every row, column and cell."""

    def heading(side: str, name: str) -> str:
        return f'<th style="text-align:center">{side} {escape(name)}</th>'

    def cell(key: str) -> str:
        style = f"text-align:center;padding:0.5em 1em;background:{OUTCOMES[key].colour}55"
        return (
            f'<td style="{style}"><b style="font-size:1.5em">{counts[key]:,}</b><br>'
            f"{OUTCOMES[key].name} ({key.upper()})</td>"
        )

    rows = ["<td></td>" + "".join(heading("predicted", name) for name in names)]
    for name, keys in zip(names, MATRIX, strict=True):
        rows.append(heading("actually", name) + "".join(map(cell, keys)))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table class="tex2jax_ignore mathjax_ignore" style="font-size:1em">{body}</table>'
