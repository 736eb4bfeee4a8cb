"""The docs' links lead somewhere, and their examples and formulas are true."""

import doctest
import re
import tomllib
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import matplotlib.pyplot as plt
import numpy as np
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from sklearn import metrics

from lessons_lib import Confusion, Sweep, data, figures, folders
from lessons_lib.tutor.bank import fixed
from lessons_lib.words import TITLES

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("data/*.md"), *ROOT.glob("deploy/*.md"), *DOCS.glob("*.md")]


@cache
def rendered(page):
    html = MarkdownIt("commonmark").enable("table").render(page.read_text("utf-8"))
    return BeautifulSoup(html, "html.parser")


def elements(page, tags):
    return rendered(page).find_all(tags)


def local_links(page):
    targets = (tag.get("href") or tag.get("src") or "" for tag in elements(page, ["a", "img"]))
    return [link for link in map(urlsplit, targets) if not link.scheme]


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = elements(page, re.compile(r"^h\d$"))
    return {re.sub(r"[^\w\- ]", "", h.get_text().lower()).replace(" ", "-") for h in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    for link in local_links(page):
        target = page.parent / unquote(link.path) if link.path else page
        assert target.exists(), link.geturl()
        if link.fragment and target.suffix == ".md":
            assert unquote(link.fragment) in anchors(target), link.geturl()


def test_the_glossary_can_be_copied_anywhere():
    assert not local_links(DOCS / "glossary.md")


@pytest.mark.parametrize("measure", TITLES)
def test_the_glossary_s_formula_and_call_give_the_measure(measure):
    rows = [[cell.get_text() for cell in row("td")] for row in elements(DOCS / "glossary.md", "tr")]
    (row,) = (row for row in rows if len(row) == 6 and row[0].lower() == TITLES[measure].lower())
    _, _, formula, _, call, _ = row
    s = np.random.default_rng(0).random(99)
    y, p = s > np.random.default_rng(1).random(99), s > 0.7
    cm = Confusion.from_labels(y, p)
    expected = getattr(cm if hasattr(cm, measure) else Sweep.from_scores(y, s), measure)

    names = vars(metrics) | {"y": y, "p": p, "s": s}
    assert eval(call.removeprefix("none: "), names) == pytest.approx(expected)
    if hasattr(cm, measure):
        names = {"TP": cm.tp, "FP": cm.fp, "FN": cm.fn, "TN": cm.tn, "all": cm.n, "sqrt": np.sqrt}
        names |= {"recall": cm.recall, "specificity": cm.specificity}
        for written, code in [("×", "*"), ("−", "-"), ("√", "sqrt"), (")(", ")*("), ("2T", "2*T")]:
            formula = formula.replace(written, code)
        assert eval(formula, names) == pytest.approx(expected)


def test_the_library_reference_s_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = "\n".join(block.get_text() for block in elements(DOCS / "library.md", "pre"))
    examples = doctest.DocTestParser().get_doctest(blocks, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    plt.close("all")
    assert tried and not failed


def test_the_library_reference_leaves_out_no_name():
    text = " ".join(code.get_text() for code in elements(DOCS / "library.md", "code"))
    public = [*dir(Confusion), *dir(Sweep), *data.__all__, *figures.__all__]
    assert not {name for name in public if name[0] != "_"} - set(re.findall(r"\w+", text))


def test_the_questions_in_toml_that_authors_are_shown_can_be_asked(tmp_path):
    blocks = re.findall(r"(?s)```toml\n(.*?)```", (DOCS / "writing-problems.md").read_text("utf-8"))
    (tmp_path / "04_precision_and_recall").mkdir()
    (tmp_path / "04_precision_and_recall/problems.toml").write_text("\n".join(blocks), "utf-8")
    with folders.using(tmp_path):
        problems = [fixed(id) for id in tomllib.loads("\n".join(blocks))]
    assert len(problems) == 3 and all(problem.is_fair for problem in problems)
