"""Keeping the Chinese catalogue in step: `python -m workbook.build.catalogue`.

It adds an entry for each new English text, drops those that have gone, and lists what is left to
translate. Where a text was reworded, its old translation is offered, marked as fuzzy.
"""

import ast
import gettext
import io
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from babel.messages import Catalog, Message, pofile
from jinja2 import Environment, ext
from markdown_it import MarkdownIt

from lessons_lib import folders, language
from lessons_lib.course import Lesson, load_course, loader
from lessons_lib.outcomes import BUNDLED_NAMES
from lessons_lib.tutor import from_toml
from lessons_lib.tutor.projects.wording import read_wording
from workbook.render import glossary, plans, slides

ROOT = folders.BUILT_IN.parent
FILE = language.catalogue_file("zh")
MARKS = {"tr": 1, "later": 1, "trn": 2}  # and how many of their arguments are texts

PLACEHOLDER = r"\{[^{}]*\}"
FORMULA = r"\$\$.+?\$\$|\$[^$]+\$"
# What a translation must share with its English. Each is taken out before the next is looked for.
SHARED = {
    "code": r"~~~.*?~~~|`[^`]+`",
    "formulas": FORMULA,
    "links": r"\]\([^)]*\)",
    "tags": r"<[!/a-z][^<>]*>",
    "placeholders": PLACEHOLDER,
    "numbers": r"\d+(?:[.,]\d+)*%?",
}


def english() -> Catalog:
    """Every text that a learner or a class can see, with the file that it comes from."""
    found = Catalog()
    for place, load in _loaders():
        for context, text in _asked_by(load):
            if _is_for_readers(context, text) and not found.get(text, context):
                found.add(text, context=context, locations=[(place, 0)])
    for package in ("course", "lessons_lib", "workbook"):
        for path in sorted((ROOT / package).rglob("*")):
            for forms in marked_in(path):
                place = path.relative_to(ROOT).as_posix()
                found.add(forms if len(forms) > 1 else forms[0], locations=[(place, 0)])
    return found


def marked_in(path: Path) -> Iterator[tuple[str, ...]]:
    """The texts in a module or template. Babel's own reader misses those inside an f-string."""
    if path.suffix == ".py":
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            given = call.args[: MARKS.get(ast.unparse(call.func).removeprefix("language."), 0)]
            if given and all(isinstance(text, ast.Constant) for text in given):
                yield tuple(map(ast.literal_eval, given))
    elif path.suffix in (".html", ".md", ".xml") and "templates" in path.parts:
        template = Environment().parse(path.read_text("utf-8"))
        for _, mark, texts in ext.extract_from_ast(template, list(MARKS)):
            forms = ((texts,) if isinstance(texts, str) else texts or ())[: MARKS[mark]]
            if forms and all(forms):  # None stands for an argument that is no literal
                yield tuple(map(str, forms))


def _is_for_readers(context: str | None, text: str) -> bool:
    """Only a lesson's code has a context. There, a class's label is data and stays as it is."""
    is_label = context and text in BUNDLED_NAMES
    return not is_label and bool(re.search("[A-Za-z]{2}", re.sub(PLACEHOLDER, "", text)))


def _loaders() -> Iterator[tuple[str, Callable[[], object]]]:
    """Each file of prose, and what reads it."""
    for lesson in load_course().lessons:
        yield f"course/{lesson.id}/lesson.md", partial(Lesson.read, lesson.folder)
        yield f"course/{lesson.id}/slides.md", partial(slides.read, lesson)
    read = folders.current()
    known = loader.mistakes(read)
    yield "course/course.toml", lambda: plans.of(loader.read_course(read))
    yield "course/mistakes.toml", lambda: list(map(language.tr, known.values()))
    yield "course/terms.toml", loader.terms
    yield "course/stories.toml", partial(loader.read_stories, read)
    for tables, reader in (
        (loader.problem_tables(read), from_toml.read_problem),
        (loader.skill_tables(read), from_toml.read_skill),
    ):
        for _, entry in tables:
            yield entry.path.relative_to(ROOT).as_posix(), partial(reader, entry, known)
    for file in loader.files(read, "*/project.toml"):
        yield file.path.relative_to(ROOT).as_posix(), partial(read_wording, file)
    yield "docs/glossary.md", glossary.text


def _asked_by(load: Callable[[], object]) -> list[tuple[str | None, str]]:
    """The context and the text of all that a function asks to have translated."""
    asked: list[tuple[str | None, str]] = []

    class Listener(gettext.NullTranslations):
        def gettext(self, message: str) -> str:
            asked.append((None, message))
            return message

        def pgettext(self, context: str, message: str) -> str:
            asked.append((context, message))
            return message

    with patch.object(language, "_catalogue", lambda _: Listener()):
        load()
    return asked


def chinese() -> Catalog:
    return pofile.read_po(io.BytesIO(FILE.read_bytes()))


def faults(catalogue: Catalog, due: Catalog) -> Iterator[str]:
    """A line for each entry that is missing, stale, or untrue to its English."""
    for message in due:
        if message.id:
            entry = catalogue.get(_english(message), message.context)
            if fault := drift(entry) if entry and entry.id == message.id else "missing":
                yield f"{message.locations[0][0]}: {fault}: {_english(message)[:70]!r}"
    for entry in catalogue:
        if entry.id and not due.get(_english(entry), entry.context):
            yield f"{FILE.name}: stale: {_english(entry)[:70]!r}"


def drift(entry: Message) -> str | None:
    """How a translation departs from its English. Chinese has one form for any count."""
    source = entry.id if isinstance(entry.id, str) else entry.id[-1]
    target = entry.string if isinstance(entry.string, str) else (entry.string or [""])[0]
    if not target or entry.fuzzy:
        return "fuzzy, so its Chinese is that of a similar text" if target else "missing"
    if entry.context and any(source.count(mark) < target.count(mark) for mark in "\"'\n"):
        return "its quotation marks would end the string"
    if _stray_stars(target) > _stray_stars(source):
        return "its emphasis does not close; put punctuation outside the stars"
    source, target = (re.sub(r"\\text\{[^{}]*\}", r"\\text", text) for text in (source, target))
    for kind, pattern in SHARED.items():
        ours, theirs = (set(re.findall(pattern, text, re.DOTALL)) for text in (source, target))
        if ours != theirs:
            return f"its {kind} differ ({' '.join(sorted(ours ^ theirs))})"
        source, target = (re.sub(pattern, " ", text, flags=re.DOTALL) for text in (source, target))
    return None


def _english(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _stray_stars(text: str) -> int:
    return MarkdownIt().renderInline(text).count("*") if "*" in text else 0


def save(catalogue: Catalog, path: Path = FILE) -> None:
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel takes "5% of" for a format, and our check is stricter
    written = io.BytesIO()
    options = {"omit_header": True, "ignore_obsolete": True, "include_lineno": False}
    pofile.write_po(written, catalogue, width=0, **options)
    header = path.read_bytes().partition(b"\n\n")[0].rstrip()
    path.write_bytes(header + b"\n\n" + written.getvalue().rstrip() + b"\n")


def main() -> str | None:
    catalogue, due = chinese(), english()
    catalogue.update(due)
    save(catalogue)
    left = list(faults(catalogue, due))
    return "\n".join([*left, f"{len(left)} to translate or mend in {FILE}."]) if left else None


if __name__ == "__main__":
    sys.exit(main())
