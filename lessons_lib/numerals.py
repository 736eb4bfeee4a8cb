"""Reading a number as people type it: 0.803, 80.3%, 7,186, 26 of 308, 1 − 0.5², 八分之一.

Text is read whole by this grammar, or not at all. The site's numerals.js is its twin.

    answer  = [ABOUT] side {"=" side} [UNIT]     each side must round to the last
    side    = whole number "of" sum | sum
    sum     = product {("+" | "-") product}
    product = signed {("*" | "/") signed}
    signed  = ("+" | "-") signed | scaled ["raised" atom | "^" signed]     ² is "raised" 2
    scaled  = atom ["%" | "‰" | PART | "分之" atom]             as in "two thirds"
    atom    = ["$"] number | "(" sum ")" | ("√" | "ln") atom
"""

import math
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

LONGEST = 120  # characters
UNDEFINED = ("undefined", "nan", "np.nan", "math.nan", "无定义", "未定义", "無定義", "未定義")

COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
ONES = ["", *(f"-{word}" for word in COUNTING.split()[1:10])]
CHINESE_DIGITS = ["", *"一二三四五六七八九"]
CHINESE_TENS = ["", "十", *(f"{digit}十" for digit in CHINESE_DIGITS[2:])]
WORDS: dict[str, float] = {
    **{word: value for value, word in enumerate(COUNTING.split())},
    **{TENS[n // 10 - 2] + ONES[n % 10]: n for n in range(20, 100)},
    **{CHINESE_TENS[n // 10] + CHINESE_DIGITS[n % 10]: n for n in range(1, 100)},
    **{fraction: unicodedata.numeric(fraction) for fraction in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"},
    **{
        "none": 0,
        "零": 0,
        "两": 2,
        "兩": 2,
        "百": 100,
        "一百": 100,
        "千": 1000,
        "half": 0.5,
        "一半": 0.5,
    },
}

PARTS = {"third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

# Each sign of the grammar, and its other spellings.
SPELLINGS = {
    "+": ["plus", "加"],
    "-": ["−", "–", "minus", "减", "减去"],
    "*": ["×", "·", "⋅", "x", "times", "乘", "乘以"],
    "/": ["÷", "⁄", "divided by", "除以"],
    "^": ["**"],
    "%": ["percent", "per cent", "pct"],
    "‰": ["per mille"],
    **{part: [f"{part}s"] for part in PARTS},
    "√": ["sqrt", "np.sqrt", "math.sqrt", "根号"],
    "ln": ["np.log", "math.log"],
    "$": ["£", "€", "¥", "￥"],
    "of": ["of the", "out of", "out of the", "in"],
    "=": ["≈"],
    **{sign: [] for sign in ("(", ")", "分之")},
}
SCALES = {"%": 100, "‰": 1000, **PARTS}
POWERS = {"squared": 2, "cubed": 3, "的平方": 2}
# The tokens that each spelling stands for. A token is a number or a sign.
TOKENS: dict[str, list[float | str]] = {
    **{word: [float(value)] for word, value in WORDS.items()},
    **{spelling: [sign] for sign, others in SPELLINGS.items() for spelling in (sign, *others)},
    **{word: ["raised", float(power)] for word, power in POWERS.items()},
}

ABOUT = r"^(?:about |approx\.? |approximately |roughly |大?[约約]|[≈~=])"
# Only these words may follow a number. Any other might change its value, as "dozen" would.
UNITS = (
    "case day night second time error miss alarm alert warning catch positive negative flag "
    "patient people person woman women tumour tumor cancer biopsy biopsies email spam message "
    "payment transaction fraud weld crack frost quake earthquake review reply replies drug gene "
    "part row pair fold round model fit test sample label dollar pound euro yuan usd eur gbp rmb "
    "fp fn tp tn"
)
ENGLISH_UNIT = (
    rf" (?:of )?(?:the )?(?:(?:false|true|missed|type ii?) )?(?:{'|'.join(UNITS.split())})(?:e?s)?"
    r"(?: missed| flagged| caught)?"
)
COUNTER = (
    "[个個名位次封笔条例份项件对轮行场]"  # in Chinese, one stands between a number and its noun
)
COUNTED = (
    "[假真](?:[阳阴]性|[正反负]例)|误报|漏报|警报|错误|样本|"
    "病人|患者|肿瘤|癌症|邮件|交易|地震|模型|人"
)
CHINESE_UNIT = rf" ?(?:{COUNTER}?(?:{COUNTED})|{COUNTER}|[天秒倍元块]|美元)"
UNIT = rf"(?:{ENGLISH_UNIT}|{CHINESE_UNIT}| ?[$£€¥])?(?:左右)?$"

# A comma marks thousands if three digits follow it, unless the number is a percentage.
GROUPED = r"[1-9]\d{0,2}(?:[, _]\d{3})+(?:\.\d+)?(?![\d,]| ?(?:[%‰]|per|pct))"
DECIMAL = r"(?!0x)(?:\d+(?:[,。]\d+|\.\d*)?|\.\d+)(?:e[+-]?\d+)?"
SPELLED = "|".join(
    rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word[0].islower() else re.escape(word)
    for word in sorted(TOKENS, key=len, reverse=True)
)
TOKEN = rf"({GROUPED})|({DECIMAL})|(⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)|({SPELLED})|\S"

FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
}


def read(written: str) -> float:
    """The number that the text stands for. "undefined" and 0 / 0 are nan."""
    if len(written) <= LONGEST:
        text = " ".join(written.translate(FULL_WIDTH).lower().split()).rstrip(".。")
        if text in UNDEFINED:
            return math.nan
        with suppress(ArithmeticError, ValueError):
            return _value_of(_tokens(re.sub(UNIT, "", re.sub(ABOUT, "", text))))
    raise ValueError(f"{written[:LONGEST]!r} is not a number. Write one such as 0.25, 25% or 1/4.")


def as_data() -> dict[str, object]:
    """The tables and patterns that numerals.js reads by."""
    patterns = {"about": ABOUT, "unit": UNIT, "token": TOKEN}
    return {
        "longest": LONGEST,
        "undefined": UNDEFINED,
        "tokens": TOKENS,
        "scales": SCALES,
    } | patterns


def _tokens(text: str) -> list[float | str]:
    tokens: list[float | str] = []
    for grouped, decimal, raised, spelled in re.findall(TOKEN, text, re.ASCII):
        if grouped:
            tokens.append(float(re.sub("[, _]", "", grouped)))
        elif decimal:
            tokens.append(float(re.sub("[,。]", ".", decimal)))
        elif raised:
            tokens += ["raised", float(unicodedata.normalize("NFKC", raised).replace("−", "-"))]
        else:
            tokens += TOKENS.get(spelled, ["unknown"])
    return tokens


def _value_of(tokens: list[float | str]) -> float:
    """In 100 * 26 / 308 %, the sign may be for 308 or for the result. It is read if both agree."""
    value, (*working, last) = _Parser(tokens).answer(), tokens
    makes_a_percentage = 100 in working and not {"*", "-"}.isdisjoint(working)
    is_lone_sign = last == "%" and {"%", "="}.isdisjoint(working)
    if makes_a_percentage and is_lone_sign and not math.isclose(100 * value, _value_of(working)):
        raise ValueError("two readings")
    return value


def _calculate(left: float, sign: str, right: float) -> float:
    """Without the noise of binary arithmetic: 79.1 / 100 is 0.791, not 0.7909999999999999."""
    if sign == "/" and left == right == 0:
        return math.nan
    value = OPERATORS[sign](left, right)
    if not math.isfinite(value):
        raise ValueError("too large")
    short = float(f"{value:.10g}")
    return short if math.isclose(value, short, rel_tol=1e-13) else value


def _rounds_to(value: float, figure: float) -> bool:
    """Is the value less than one out in the figure's last decimal place?"""
    places = next((n for n in range(12) if round(figure, n) == figure), 12)
    return abs(value - figure) < 0.999 * 10**-places


class _Parser:
    """Each method takes the tokens of one rule of the grammar, and returns their value."""

    def __init__(self, tokens: list[float | str]) -> None:
        self.tokens = list(tokens)

    def take(self, *signs: str) -> str | None:
        return str(self.tokens.pop(0)) if self.tokens and self.tokens[0] in signs else None

    def answer(self) -> float:
        sides = [self.side()]
        while self.take("="):
            sides.append(self.side())
        *working, figure = sides
        if self.tokens or not all(_rounds_to(value, figure) for value in working):
            raise ValueError("not one number")
        return figure

    def side(self) -> float:
        match self.tokens:
            case [float(part), "of", *rest] if part.is_integer():
                self.tokens = rest
                return _calculate(part, "/", self.sum())
        return self.sum()

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value = _calculate(value, sign, self.product())
        return value

    def product(self) -> float:
        value = self.signed()
        while sign := self.take("*", "/"):
            value = _calculate(value, sign, self.signed())
        return value

    def signed(self) -> float:
        if sign := self.take("+", "-"):
            return -self.signed() if sign == "-" else self.signed()
        value = self.scaled()
        if self.take("raised"):
            return _calculate(value, "^", self.atom())
        return _calculate(value, "^", self.signed()) if self.take("^") else value

    def scaled(self) -> float:
        value = self.atom()
        if self.take("分之"):
            return _calculate(self.atom(), "/", value)
        return _calculate(value, "/", SCALES[scale]) if (scale := self.take(*SCALES)) else value

    def atom(self) -> float:
        if function := self.take("√", "ln"):
            return (math.sqrt if function == "√" else math.log)(self.atom())
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise ValueError("an open bracket")
            return value
        self.take("$")
        number = self.tokens.pop(0) if self.tokens else None
        if not (isinstance(number, float) and math.isfinite(number)):
            raise ValueError("no number")
        return number
