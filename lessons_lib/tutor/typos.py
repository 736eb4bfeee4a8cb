"""Explaining two syntax errors: full-width punctuation, and an answer without its quotes."""

import re
from typing import Any

from IPython import get_ipython

from lessons_lib.language import tr
from lessons_lib.numerals import FULL_WIDTH

QUOTES = {"“": '"', "”": '"', "‘": "'", "’": "'"}
PLAIN = {
    **{chr(wide): chr(plain) for wide, plain in FULL_WIDTH.items()},
    **dict(zip("【】《》。、　", "[]<>./ ", strict=True)),  # what those keys type instead
    **QUOTES,
}
UNQUOTED = r"\w+ *= *([\d.]+ ?%|[\w.]+(?: \w+)+)\s*"  # 8.4%, 116 days, false positive


def explained(error: BaseException | None) -> str | None:
    """Python names the character that it refused, unless that was meant to close a string."""
    if not isinstance(error, SyntaxError):
        return None
    unclosed = (error.text or "") if "unterminated string" in error.msg else ""
    for typed, plain in PLAIN.items():
        if f"U+{ord(typed):04X}" in error.msg or (typed in QUOTES and typed in unclosed):
            return tr(
                "Python cannot read `{typed}`. Switch your keyboard to English, and type `{plain}` "
                "in its place. Do the same for any other such punctuation in the code.",
                typed=typed,
                plain=plain,
            )
    if type(error) is SyntaxError and (line := re.fullmatch(UNQUOTED, error.text or "")):
        return tr(
            'Python cannot read `{typed}`. If that is your answer, put it in quotes: `"{typed}"`.',
            typed=line[1],
        )
    return None


def explain_from_now_on() -> None:
    def after_a_cell(result: Any) -> None:
        if advice := explained(result and result.error_before_exec):
            print(advice)

    if shell := get_ipython():
        shell.events.register("post_run_cell", after_a_cell)
