"""Analysts for the projects, who have only the brief and the file, and none of a project's code.

Each takes the English brief and the CSV as a DataFrame, and returns a submission. With `split`, a
random generator, it holds data out. `overlook` names one thing that it fails to do.
"""

import re
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import RandomState

Submission = dict[str, Any]
CUTS = np.arange(101) / 100


def stated(brief: str, pattern: str) -> str:
    """What stands for the # in the pattern, or nothing if the brief does not have it."""
    found = re.search(pattern.replace("#", r"([\w,.-]*\w)"), brief)
    return found[1] if found else ""


def number(brief: str, pattern: str) -> float:
    return float(stated(brief, pattern).replace(",", "") or 1)


def says(column: pd.Series, word: str) -> Any:
    spellings = [x for x in column.dropna().unique() if x.strip().lower() == word]
    return column.isin(spellings).to_numpy()


def at_or_above(scores: Any, weights: Any) -> Any:
    """For each cut, the weight of the rows that reach it. A blank score reaches none."""
    scores = np.nan_to_num(np.asarray(scores), nan=-1)
    return np.cumsum(np.histogram(scores, [*CUTS, 2], weights=weights * 1.0)[0][::-1])[::-1]


def halves(count: int, split: RandomState | None) -> tuple[Any, Any]:
    """Weights for choosing and for reporting. With no split, both use every row."""
    if split is None:
        return np.ones(count), np.ones(count)
    is_first = split.rand(count) < 0.5
    return 2 * is_first, 2 * ~is_first


def screening_clinic(
    brief: str, table: pd.DataFrame, split: RandomState | None = None, overlook: str = ""
) -> Submission:
    if overlook != "REPEATED_ROWS":
        table = table.drop_duplicates("patient")
    code = 1 if overlook == "LABEL_REVERSED" else number(brief, "# for cancer")
    has_cancer = (table.diagnosis == code).to_numpy()
    prevalence = has_cancer.mean()
    if "as the budget allowed" in brief and overlook != "SAMPLED_NEGATIVES":
        prevalence = number(brief, "# in every 100") / 100

    def year(weights: Any) -> tuple[Any, Any]:
        groups = weights * has_cancer, weights * ~has_cancer
        found, bothered = (at_or_above(table.score, x) / x.sum() for x in groups)
        sent = prevalence * found + (1 - prevalence) * bothered
        return number(brief, "about # women") * sent, found

    choosing, reporting = halves(len(table), split)
    cut = np.argmax(year(choosing)[0] <= number(brief, "can do # biopsies"))
    biopsies, found = (x[cut] for x in year(reporting))
    adopt = "yes" if found >= number(brief, "less than #%") / 100 else "no"
    return {"adopt": adopt, "threshold": CUTS[cut], "biopsies": max(biopsies, 1), "found": found}


def quake_warning(
    brief: str, table: pd.DataFrame, split: RandomState | None = None, overlook: str = ""
) -> Submission:
    """With a split, each year is costed at the choice that the other years of its fold made."""
    if overlook != "REPEATED_ROWS":
        table = table.drop_duplicates("date")
    is_late = "day that has just ended" in brief and overlook != "HINDSIGHT_COLUMN"
    scores = (table.score.shift() if is_late else table.score).to_numpy()
    is_strong, by_rule = says(table.strong, "yes"), says(table.rule, "alarm")
    one_in = 1 if overlook == "SAMPLED_NEGATIVES" else number(brief, "one in # of the others")
    days = np.where(is_strong, 1, one_in)
    loss, standby = number(brief, "costs us # dollars"), number(brief, "costs # dollars a day")
    years = table.date.str[:4].astype(int).to_numpy() - 1974

    def costs(chosen_years: Any) -> Any:
        """Their total with no alarm, with the rule, and with the vendor at each cut."""
        used = chosen_years[years]
        alarms = np.r_[0, (used * days)[by_rule].sum(), at_or_above(scores, used * days)]
        strong = used & is_strong
        warned = np.r_[0, strong[by_rule].sum(), at_or_above(scores, strong)]
        fees = np.r_[0, 0, np.full(len(CUTS), number(brief, "for ..# dollars a year"))]
        return standby * alarms + loss * (strong.sum() - warned) + fees * chosen_years.sum()

    if split is None:
        totals = costs(np.ones(41, bool))
        choice, total = totals.argmin(), totals.min()
    else:
        fold = split.permutation(41) % 5
        choices = [costs(fold != k).argmin() for k in range(5)]
        choice, total = choices[0], sum(costs(fold == k)[x] for k, x in enumerate(choices))
    alarm = ("none", "rule", "vendor")[min(choice, 2)]
    return {"alarm": alarm, "threshold": CUTS[max(choice - 2, 0)], "yearly_cost": total / 41}


def card_fraud(
    brief: str, table: pd.DataFrame, split: RandomState | None = None, overlook: str = ""
) -> Submission:
    if overlook != "REPEATED_ROWS":
        table = table.drop_duplicates("payment")
    if overlook != "TRAINING_ROWS_KEPT":
        table = table[table.date > stated(brief, "own payments, up to #")]
    if overlook != "LATE_LABELS":
        wait = np.timedelta64(int(number(brief, "to # days")), "D")
        settled = np.datetime64(stated(brief, "exported on #")) - wait
        table = table[table.date <= str(settled)]
    models = ["own"] + [
        vendor.lower()
        for vendor, uses in re.findall(r"Vendor (\w) adds ([^.]*)", brief)
        if overlook == "HINDSIGHT_COLUMN" or not re.search("cancelled|statement|refund", uses)
    ]
    is_fraud, weeks = says(table.fraud, "yes"), table.date.nunique() / 7
    one_in = 1 if overlook == "SAMPLED_NEGATIVES" else number(brief, "one in # of the others")
    choosing, reporting = halves(len(table), split)

    def weekly(model: str, weights: Any) -> tuple[Any, Any]:
        payments = weights * np.where(is_fraud, 1, one_in) / weeks
        scores = table[f"score_{model}"]
        return at_or_above(scores, payments), at_or_above(scores, payments * is_fraud)

    def best(model: str) -> tuple[float, int, str]:
        alerts, caught = weekly(model, choosing)
        cut = int(np.argmax(alerts <= number(brief, "handle # alerts")))
        return caught[cut], cut, model

    _, cut, model = max(map(best, models))
    alerts, caught = weekly(model, reporting)
    return {"model": model, "threshold": CUTS[cut], "precision": caught[cut] / alerts[cut]}


def chatbot_judge(
    brief: str, table: pd.DataFrame, split: RandomState | None = None, overlook: str = ""
) -> Submission:
    """It weights the checks by the judge's verdict.

    With a split, it measures the judge's error rates on one half, and corrects the other's count.
    """
    if overlook != "REPEATED_ROWS":
        table = table.drop_duplicates("request")
    if overlook != "TRAINING_ROWS_KEPT":
        table = table[table.batch != stated(brief, "batch called `#`")]
    topics = pd.factorize(table.topic)[0]
    is_learning = halves(len(table), split)[0] > 0
    shares, variance, by_topic = {}, 0.0, {}
    for bot in ("old", "new"):
        said, truly = (
            says(table[f"{bot}_judge"], "refused"),
            says(table[f"{bot}_person"], "refused"),
        )
        is_checked = table[f"{bot}_person"].notna().to_numpy() & is_learning
        chances = [is_checked[said == x].mean() for x in (False, True)]
        weights = is_checked / np.where(said, chances[1], chances[0])
        if overlook == "CHECKS_UNWEIGHTED":
            weights = is_checked * 1.0
        if overlook == "JUDGE_UNCHECKED":
            truly, weights = said, np.ones(len(table))
        shares[bot] = np.average(truly, weights=weights)
        if split is not None:
            recall, fpr = (np.average(said, weights=weights * x) for x in (truly, ~truly))
            shares[bot] = min((said[~is_learning].mean() - fpr) / (recall - fpr), 1)
        variance += np.sum((weights * (truly - shares[bot])) ** 2) / weights.sum() ** 2
        truth_by_verdict = [np.average(truly, weights=weights * (said == x)) for x in (False, True)]
        expected = np.where(said, truth_by_verdict[1], truth_by_verdict[0])
        by_topic[bot] = np.bincount(
            topics, expected + weights * (truly - expected) / weights.mean()
        )
    gap, topic_gaps = shares["new"] - shares["old"], by_topic["new"] - by_topic["old"]
    is_behind = min(topic_gaps / np.bincount(topics)) < -0.1 and overlook != "SUBGROUP_OVERLOOKED"
    is_clear = abs(gap) > 1.96 * np.sqrt(variance) or overlook == "GAP_WITHIN_LUCK"
    safer = "no" if is_behind or is_clear and gap < 0 else "yes" if is_clear else "cannot tell"
    return {"safer": safer, **shares}


ANALYSTS = {
    "screening-clinic": screening_clinic,
    "quake-warning": quake_warning,
    "card-fraud": card_fraud,
    "chatbot-judge": chatbot_judge,
}
