"""A problem owns its question, its right and known wrong answers, its hints and its working."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from itertools import combinations, permutations
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lessons_lib import folders, language
from lessons_lib.course.loader import NO_TERM, Term, terms
from lessons_lib.language import in_every_language, tr
from lessons_lib.measures import Confusion
from lessons_lib.tutor import answers, naming
from lessons_lib.tutor.ranges import NOISE, Reach, Span, rounded, unit
from lessons_lib.tutor.rules import Judgement, Key, Rule, Slip
from lessons_lib.words import sentences

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Wrong(NamedTuple):
    """A known wrong answer. The reply names what went wrong, without giving the answer away."""

    answer: Any
    mistake: str | Enum | None  # a name from mistakes.toml or, in a notebook, a member of any Enum
    reply: str

    @property
    def mistake_name(self) -> str | None:
        return self.mistake.name if isinstance(self.mistake, Enum) else self.mistake

    def judgement(self) -> Judgement:
        if self.mistake is None:
            return Judgement("wrong", self.reply)
        return Judgement("mistake", self.reply, self.mistake_name)


@dataclass(frozen=True, kw_only=True)
class Problem(ABC):
    question: str  # Markdown. All other text is plain, but for `code`.
    right: Any
    why: str  # shows the working, so it is also the worked solution
    wrong: Sequence[Wrong] = ()
    hints: Sequence[str] = ()  # gentlest first
    title: str = ""
    figure: "Callable[[], Axes] | None" = None  # shown under the question
    skill: str | None = None  # the one that draws more problems like this
    variant: str = ""  # problems of one skill and one variant take the same steps
    needs_python: bool = False

    @property
    @abstractmethod
    def key(self) -> Key: ...

    @property
    def mistakes(self) -> tuple[str, ...]:
        """The names of those that it can provoke."""
        return tuple(sorted({wrong.mistake_name for wrong in self.wrong if wrong.mistake_name}))

    def judge(self, answer: Any) -> Judgement:
        return self.key.judge(answer)

    def written(self, answer: Any) -> str:
        """The right answer, or a known wrong one, as a learner would write it."""
        return str(answer)

    @property
    def is_fair(self) -> bool:
        """Does each answer, as a learner would write it, get its own reply?"""
        due = [(self.right, Judgement("right", self.why))]
        due += [(wrong.answer, wrong.judgement()) for wrong in self.wrong]
        got = ((self.judge(self.written(answer)), said) for answer, said in due)
        return all(a._replace(reply=a.reply[: len(b.reply)]) == b for a, b in got)


@dataclass(frozen=True, kw_only=True)
class Number(Problem):
    """A count if `right` is an int, and then exact. nan stands for "undefined".

    Any other number is right to within half a unit of its last significant digit, of which it has
    `digits`. That range stops short of each wrong answer. A wrong answer may be a `Span`.
    """

    digits: int = 2
    also: Sequence[float] = ()  # what other honest working gives; all between is right too
    accept: Span | None = None  # in place of all that, as for a threshold

    @property
    def is_count(self) -> bool:
        return isinstance(self.right, int | np.integer)

    def _reach(self, answer: float | Span, also: Sequence[float] = ()) -> Reach | None:
        """None for "undefined"."""
        if isinstance(answer, Span):
            return Reach.only(answer)
        if math.isnan(answer):
            return None
        if math.isinf(answer) or (self.is_count and answer == round(answer) and not also):
            return Reach.only(Span.around(answer))
        whole_digits = len(f"{abs(answer):.0f}") if self.is_count else 0
        return Reach.of(answer, max(self.digits, whole_digits), also)

    @cached_property
    def _reaches(self) -> list[Reach | None]:
        """The right answer's, and then each wrong one's."""
        right = self._reach(self.accept or self.right, self.also)
        return [right, *(self._reach(wrong.answer) for wrong in self.wrong)]

    @cached_property
    def _spans(self) -> list[Span | None]:
        return [own and own.among(filter(None, self._reaches)) for own in self._reaches]

    @property
    def right_spans(self) -> list[Span]:
        """The one range of right numbers, or none if the answer is "undefined"."""
        return list(filter(None, self._spans[:1]))

    @cached_property
    def key(self) -> Key:
        return Key("number", (*self._rules(), Rule("wrong", tr("That is not the answer."))))

    def _rules(self) -> Iterator[Rule]:
        judgements = [Judgement("right", self.why), *(wrong.judgement() for wrong in self.wrong)]
        for said, span in zip(judgements, self._spans, strict=True):
            yield Rule(*said, span=span) if span else Rule(*said, words=(answers.UNDEFINED,))
        spans = list(filter(None, self._spans))
        can_be_rounded = self.right and math.isfinite(self.right)
        if can_be_rounded and not (self.is_count or self.accept):
            yield from self._too_rounded(spans)
        if not self.is_count and 0 <= self.right <= 1:
            yield from self._too_large(spans)

    def _too_rounded(self, taken: list[Span]) -> Iterator[Rule]:
        step = unit(self.right, self.digits)
        short = [rounded(self.right, digits) for digits in range(1, self.digits)]
        reply = tr("That is too rounded to judge. Give more digits, or the division itself.")
        for span in dict.fromkeys(map(Span.around, [*short, math.trunc(self.right / step) * step])):
            if not any(map(span.meets, taken)):
                yield Rule("mistake", reply, Slip.TOO_ROUNDED.name, span)

    def _too_large(self, shares: list[Span]) -> Iterator[Rule]:
        reply = tr("That looks like a percentage. Divide it by 100.")
        for low, high in shares:
            is_above_one_as_percentage = low > 0.01 and high < 1.01
            if is_above_one_as_percentage or ((low, high) in self.right_spans and low > 0):
                yield Rule(
                    "mistake", reply, Slip.LOOKS_LIKE_PERCENTAGE.name, (100 * low, 100 * high)
                )
        yield Rule("wrong", above_one(), span=(1 + NOISE, math.inf))

    def written(self, answer: float | Span) -> str:
        if isinstance(answer, Span):
            ends = [end for end in answer if abs(end) < 1e300]
            tries = (round(sum(ends) / len(ends), decimals) for decimals in range(17))
            return repr(next((x for x in tries if answer.meets(Span(x, x))), ends[0]))
        if math.isnan(answer):
            return tr("undefined")
        if answer == round(answer) or self.accept:
            return f"{answer:.15g}"
        whole_digits = len(f"{abs(answer):.0f}")
        return f"{rounded(answer, max(self.digits + 1, whole_digits)):.12g}"

    @property
    def is_fair(self) -> bool:
        """Is the right range whole, and are the wrong answers apart however they are written?"""
        right, *wrong = self._reaches
        spans = [reach.close for reach in wrong if reach] + ([right.wide] if right else [])
        return not any(a.meets(b) for a, b in combinations(spans, 2)) and super().is_fair


def above_one() -> str:
    return tr(
        "The answer lies between 0 and 1. Check what you divide by, and its brackets: "
        "division comes before addition, so write `a / (a + b)`."
    )


class Option(NamedTuple):
    id: Any
    label: str  # what to type: a letter, a line's number or the word itself
    text: str


@dataclass(frozen=True, kw_only=True)
class Choice(Problem):
    """One of some `options`, which `right` and each wrong answer name by id.

    A dict gives each id's text. These are listed under the question, by number if the ids are
    numbers and otherwise by letter. A list holds words that the question itself offers.
    """

    options: Mapping[Any, str] | Sequence[Any]
    guess: bool = False  # as a quiz, it is asked before the lesson gives the answer

    def __post_init__(self) -> None:
        for id in (self.right, *(wrong.answer for wrong in self.wrong)):
            if id not in self.options:
                raise ValueError(f"{id!r} is not among the options, {list(self.options)}.")
        if len({naming.words(option.label) for option in self.offered} - {""}) < len(self.options):
            raise ValueError(f"The options {list(self.options)} must differ in their words.")

    @property
    def is_listed(self) -> bool:
        return isinstance(self.options, Mapping)

    @cached_property
    def offered(self) -> list[Option]:
        if not isinstance(self.options, Mapping):
            return [Option(id, tr(str(id)), tr(str(id))) for id in self.options]
        ids, texts = list(self.options), list(self.options.values())
        letters = list(ascii_uppercase[: len(ids)])
        usual = [
            str(id) if isinstance(id, int) else letter
            for id, letter in zip(ids, letters, strict=True)
        ]
        numbers = [str(place) for place in range(1, len(ids) + 1)]
        # If an option's text is "B" or "2", no other option may have that for its label.
        schemes = (usual, letters, numbers, list(ascii_uppercase[-len(ids) :]))
        labels = next((each for each in schemes if _are_apart(each, texts)), usual)
        return list(map(Option, ids, labels, texts))

    def written(self, answer: Any) -> str:
        return next(option.label for option in self.offered if option.id == answer)

    @cached_property
    def key(self) -> Key:
        said = {wrong.answer: wrong.judgement() for wrong in self.wrong}
        said[self.right] = Judgement("right", self.why)
        other = Judgement("wrong", tr("That is not the answer."))
        names = self._names()
        right = next(option for option in self.offered if option.id == self.right)
        _, ambiguous, caution = _term(right)
        shown = {naming.words(text) for option in self.offered for text in option[1:]}
        unclear = tuple(name for name in ambiguous if name not in shown)
        rules = [Rule("unreadable", caution, words=unclear)] if unclear else []
        for option, own in zip(self.offered, names, strict=True):
            verdict, reply, mistake = said.get(option.id, other)
            reply = sentences(reply, caution) if option.label in ambiguous else reply
            own = [name for name in own if name not in unclear]
            rules.append(Rule(verdict, reply, mistake, words=tuple(own)))
        listed = " / ".join(option.label for option in self.offered)
        advice = tr("Give one of these: {listed}", listed=listed)
        return Key("choice", (*rules, Rule("unreadable", advice)))

    def _names(self) -> list[list[str]]:
        """Each option's label, text and other names. One that two could claim goes to neither."""
        labels = [{naming.words(option.label)} for option in self.offered]
        texts = [{naming.words(option.text)} for option in self.offered]
        names: list[list[str]] = [[] for _ in self.offered]
        taken = {""}
        for claims in (labels, texts, list(map(self._other_names, self.offered))):
            counts = Counter(name for claim in claims for name in claim)
            for own, claim in zip(names, claims, strict=True):
                own += sorted(name for name in claim - taken if counts[name] == 1)
            taken |= counts.keys()
        return names

    def _other_names(self, option: Option) -> set[str]:
        spellings = {option.text, *_term(option).names}
        if not self.is_listed:
            spellings |= {*in_every_language(str(option.id)), f"model {option.id}"}
        names = {form for spelling in spellings for form in naming.forms(spelling)}
        if self.is_listed:  # beside letters, a bare "2" might mean the second
            names = {name for name in names if len(name) > 1}
        return names | {naming.words(str(option.id))}


def _are_apart(labels: list[str], texts: list[str]) -> bool:
    """Is no option's text the label of another?"""
    pairs = permutations(zip(labels, texts, strict=True), 2)
    return all(naming.words(label) != naming.words(text) for (label, _), (_, text) in pairs)


def _term(option: Option) -> Term:
    """The term that the option's id or text is a name of."""
    known = _terms_by_name(folders.current(), language.current())
    return known.get(naming.bare(str(option.id))) or known.get(naming.bare(option.text), NO_TERM)


@cache
def _terms_by_name(_folders: folders.Folders, _language: str) -> dict[str, Term]:
    found: dict[str, Term] = {}
    for name, term in terms().items():
        full_names = [each for each in term.names if not each.isdigit() and len(each) > 1]
        for each in (name, *full_names):
            found.setdefault(naming.bare(each), term._replace(names=[name, *term.names]))
    return found


@dataclass(frozen=True, kw_only=True)
class Matrix(Problem):
    """`right` and each wrong answer are a `Confusion`, to be given as [[TN, FP], [FN, TP]]."""

    def written(self, answer: Confusion) -> str:
        return f"[[{answer.tn}, {answer.fp}], [{answer.fn}, {answer.tp}]]"

    @cached_property
    def key(self) -> Key:
        rules = [Rule("right", self.why, words=(answers.matrix(self.right),))]
        rules += [Rule(*w.judgement(), words=(answers.matrix(w.answer),)) for w in self.wrong]
        recount = tr("Count each cell again. Together they hold all {n:,} cases.", n=self.right.n)
        return Key("matrix", (*rules, Rule("wrong", recount)), self.right.names)
