"""What a report says, in sentences. All is plain text; a page escapes it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from lessons_lib.language import later, tr, trn
from lessons_lib.measures import Confusion, Estimate
from lessons_lib.outcomes import name_of
from lessons_lib.reporting import tables
from lessons_lib.reporting.findings import Findings
from lessons_lib.reporting.models import Model
from lessons_lib.reporting.pointers import cite
from lessons_lib.reporting.standings import Ranking
from lessons_lib.reporting.tables import amount, classes, figure, quoted, subgroup_name, title
from lessons_lib.words import format_threshold, rate, sentences

PROMISES = {
    "recall": later(
        "Threshold {t} was chosen so that you can be 95% sure of a recall of at least {limit} on "
        "new cases like these; that guards one side only, so the 95% interval, which guards both, "
        "may start a little lower."
    ),
    "fpr": later(
        "Threshold {t} was chosen so that you can be 95% sure of a false positive rate of at most "
        "{limit} on new cases like these; that guards one side only, so the 95% interval, which "
        "guards both, may end a little higher."
    ),
}


class Point(NamedTuple):
    text: str
    at_threshold: bool = True  # it no longer holds once the line is moved


def overview(found: Findings) -> str:
    """What was read, and from where."""
    said, cases = [], found.cases
    if cases:
        if cases.source:
            said.append(tr("File: {file}.", file=cases.source))
        if cases.encoding.lower().replace("_", "-") not in ("utf-8", "utf8", "utf-8-sig"):
            said.append(tr("Encoding: {encoding}.", encoding=cases.encoding))
        kind = later("Scores: {columns}.") if cases.scores else later("Predicted: {columns}.")
        said.append(tr("True labels: {column}.", column=quoted([cases.label])))
        said.append(tr(kind, columns=quoted([*cases.said])))
    said.append(
        trn(
            '{n:,} case: {m:,} labelled "{yes}" (the positive class) and {k:,} labelled "{no}".',
            '{n:,} cases: {m:,} labelled "{yes}" (the positive class) and {k:,} labelled "{no}".',
            found.n,
            m=found.positives,
            k=found.negatives,
            **classes(found),
        )
    )
    if cases and cases.group and found.groups:
        column = quoted([cases.group])
        said.append(tr("Groups, by {column}: {count:,}.", column=column, count=found.groups))
    if cases and cases.dropped:
        said.append(
            trn(
                "Left out: {n:,} row with a missing value.",
                "Left out: {n:,} rows with a missing value.",
                cases.dropped,
            )
        )
    return sentences(*said)


def verdict(found: Findings, model: Model) -> Iterator[Point]:
    """Is the model any use? If the errors have costs, those come first."""
    if found.assumed.costs and not found.assumed.waits_for_prevalence:
        yield from _costs(found, model)
    if "auc" in model.estimates:
        yield Point(_ranking(found, model), at_threshold=False)
    if model.limit and model.threshold is not None:
        t = format_threshold(model.threshold)
        yield Point(tr(PROMISES[model.limit.measure], t=t, limit=model.limit.value))
    yield Point(_counts(found, model, model.counts) if model.counts else no_counts(found, model))
    yield Point(_assumption(found), at_threshold=False)
    if found.assumed.waits_for_prevalence or not model.counts:
        return
    expected = found.assumed.carried(model.counts)
    if found.assumed.prevalence:
        outcomes = {cell: amount(getattr(expected, cell)) for cell in ("tp", "fn", "fp")}
        yield Point(
            tr(
                "There, of {n:,} cases, expect {tp} caught, {fn} missed and {fp} false alarms.",
                n=found.n,
                **outcomes,
            )
        )
    if not found.assumed.costs:
        yield Point(_against_baseline(found, expected))


def _ranking(found: Findings, model: Model) -> str:
    auc = model.estimates["auc"]
    if math.isnan(auc.low):
        sentence = later("The AUC is {auc}, where chance is 0.5.")
    elif auc.low > 0.5:
        sentence = later(
            'The scores rank "{yes}" above "{no}" better than chance (AUC {auc}, where chance is '
            "0.5)."
        )
    elif auc.high < 0.5:
        sentence = later(
            'The scores rank "{yes}" above "{no}" worse than chance (AUC {auc}, where chance is '
            "0.5)."
        )
    else:
        sentence = later(
            "These cases do not show that the scores beat chance (AUC {auc}, where chance is 0.5)."
        )
    return tr(sentence, auc=figure(model, "auc").value, **classes(found))


def _counts(found: Findings, model: Model, cm: Confusion) -> str:
    facts = {"cm": cm, "m": found.positives, **classes(found)}
    if model.threshold is None:
        return trn(
            'The model catches {cm.tp:,} of the {m:,} labelled "{yes}", misses {cm.fn:,} and '
            "raises {n:,} false alarm.",
            'The model catches {cm.tp:,} of the {m:,} labelled "{yes}", misses {cm.fn:,} and '
            "raises {n:,} false alarms.",
            cm.fp,
            **facts,
        )
    return trn(
        'At threshold {t}, the model catches {cm.tp:,} of the {m:,} labelled "{yes}", misses '
        "{cm.fn:,} and raises {n:,} false alarm.",
        'At threshold {t}, the model catches {cm.tp:,} of the {m:,} labelled "{yes}", misses '
        "{cm.fn:,} and raises {n:,} false alarms.",
        cm.fp,
        t=format_threshold(model.threshold),
        **facts,
    )


def no_counts(found: Findings, model: Model) -> str:
    if not found.has_measures:
        return tr("The sampling weights vary within a class, so there are no measures.")
    if model.limit:
        return tr("A threshold that is sure to keep to the limit has to wait for the groups.")
    return tr(
        "The scores run from {low} to {high}, so there is no default threshold. "
        "Give one ({option}) to get the matrix and the rates.",
        option=found.spell("threshold", ""),
        **tables.score_range(model),
    )


def _assumption(found: Findings) -> str:
    if found.assumed.waits_for_prevalence:
        return tr("No prevalence is assumed, so the measures that depend on it are left out.")
    if given := found.assumed.prevalence:
        return tr(
            "This assumes a prevalence of {given:g}, where these cases have {own}.",
            given=given,
            own=rate(found.positives / found.n),
        )
    return tr("This assumes these cases' prevalence, {own}.", own=rate(found.prevalence))


def _against_baseline(found: Findings, cm: Confusion) -> str:
    """Accuracy counts the two errors alike, so a model that is behind on it may still pay."""
    base = found.baseline.accuracy
    baseline = tr(
        'The baseline, always answering "{commoner}", gets {right} right (accuracy {accuracy}).',
        commoner=name_of(found.commoner),
        right=amount(base.part),
        accuracy=rate(base),
    )
    gain = cm.accuracy.part - base.part
    facts = {"right": amount(cm.accuracy.part), "gap": amount(abs(gain))}
    if gain > 0:
        outcome = later("The model gets {right} right: {gap} more than the baseline.")
    elif not cm.recall > cm.fpr:
        outcome = later(
            "The model gets {right} right. Whatever the errors cost, it is no cheaper than the "
            "better of flagging none and flagging all."
        )
    elif found.prevalence > 0.5:
        facts["times"] = amount(cm.fn / cm.tn)
        outcome = later(
            "The model gets {right} right, but the baseline clears nothing: the model is the "
            "cheaper if a false alarm costs over {times} times as much as a miss."
        )
    else:
        facts["times"] = amount(cm.fp / cm.tp)
        outcome = later(
            "The model gets {right} right, but the baseline catches nothing: the model is the "
            "cheaper if a miss costs over {times} times as much as a false alarm."
        )
    return sentences(baseline, tr(outcome, **facts))


def _costs(found: Findings, model: Model) -> Iterator[Point]:
    costs = found.assumed.costs or {}
    none, everything = found.flag_none.cost(**costs), found.flag_all.cost(**costs)

    def compared(cost: float) -> str:
        rival = tr("flagging none") if none <= everything else tr("flagging all")
        change = cost / min(none, everything) - 1
        if abs(change) < 0.005:
            return tr("about the same as {rival}", rival=rival)
        if change < 0:
            return tr("{share:.0%} less than {rival}", share=-change, rival=rival)
        return tr("{share:,.0%} more than {rival}", share=change, rival=rival)

    without_model = tr(
        "At {fn} for a miss and {fp} for a false alarm, flagging none of {n:,} cases would cost "
        "{none}, and flagging all {everything}.",
        n=found.n,
        none=amount(none),
        everything=amount(everything),
        **{error: amount(cost) for error, cost in costs.items()},
    )
    yield Point(without_model, at_threshold=False)
    if cost := model.estimates.get("cost"):
        facts = {"cost": amount(cost.value), "compared": compared(cost.value)}
        sentence = later("The model's errors cost {cost}, which is {compared}.")
        if model.threshold is not None:
            facts["t"] = format_threshold(model.threshold)
            sentence = later(
                "At threshold {t}, the model's errors cost {cost}, which is {compared}."
            )
        yield Point(tr(sentence, **facts))
    if (best := model.cheapest) is None:
        return
    facts = {"t": format_threshold(best.threshold), "cost": amount(best.cost)}
    if best.threshold == math.inf:
        sentence = later("On these cases, no threshold is cheaper than flagging none.")
    elif best.fair_cost is None:
        sentence = later("The cheapest threshold is {t}. Its cost has to wait for the groups.")
    else:
        facts |= {"fair": amount(best.fair_cost), "compared": compared(best.fair_cost)}
        sentence = later(
            "The cheapest threshold is {t}, at {cost} on the cases that chose it. A fair estimate "
            "for new cases, by cross-validation, is {fair}, which is {compared}."
        )
    yield Point(tr(sentence, **facts), at_threshold=False)
    if model.limit:
        yield Point(tr("The cheapest threshold takes no account of the limit."), at_threshold=False)


def gaps(found: Findings, model: Model) -> list[str]:
    """What the subgroups show, for a model that has a threshold."""
    if found.assumed.waits_for_groups:
        return [tr("Whether a gap is more than luck has to wait for the groups.")]
    said = [
        tr(
            "The {measure} differs by more than luck. The clearest gap is from {low} for "
            '"{lowest}" to {high} for "{highest}".',
            measure=title(gap.measure),
            low=figure(gap.lowest, gap.measure).value,
            high=figure(gap.highest, gap.measure).value,
            lowest=subgroup_name(gap.lowest),
            highest=subgroup_name(gap.highest),
        )
        for gap in model.gaps
    ]
    return said or [
        tr(
            "No gap in recall or in the false positive rate is more than luck could give. A real "
            "one may still hide within a wide interval."
        )
    ]


def standings(found: Findings) -> list[str]:
    assert found.contest is not None
    count = found.contest.comparisons
    said = [_standing(standing, count) for standing in found.standings]
    if count > 1 and not found.assumed.waits_for_groups:
        said.append(tr("That allows for all {count} comparisons of two models.", count=count))
    return said


def _standing(standing: Ranking, comparisons: int) -> str:
    second, lead = next(iter(standing.leads.items()))
    gap, span = tables.value_and_interval(Estimate(lead.difference, lead.low, lead.high))
    facts = {"best": quoted([standing.best]), "measure": title(standing.measure), "gap": gap}
    facts |= {"tied": quoted(standing.tied), "beaten": quoted(standing.beaten)}
    facts["second"] = quoted([second])
    if math.isnan(lead.low):
        return tr(
            "In {measure}, {best} leads {second} by {gap}. There is no interval for that, and so "
            "no winner.",
            **facts,
        )
    if standing.tied:
        said = [later("In {measure}, {best} comes first, but cannot be told from {tied}.")]
        said += [later("It beats {beaten} by more than luck.")] if standing.beaten else []
    else:
        said = [later("In {measure}, {best} is the best, by more than luck.")]
    said.append(later("Its lead over {second} is {gap} (95% interval {span}; paired test, {p})."))
    p_value = min(1, lead.p_value * comparisons)
    p = "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
    return sentences(*(tr(sentence, span=span, p=p, **facts) for sentence in said))


def small_print(found: Findings) -> str:
    """What the figures assume, and the lessons that explain it."""
    said = [tr("These figures hold only if the model never saw these cases in training.")]
    if not found.assumed.costs:
        option = found.spell("costs", "")
        alike = tr("If the errors differ in cost, use {option}.", option=option)
        said.append(cite(alike, "baseline"))
    if found.models[0].sweep:
        picked = tr(
            "A threshold picked for its figures on these cases tends to do worse on new ones."
        )
        said.append(cite(picked, "threshold"))
    if found.groups:
        assumed = tr("The intervals allow for the groups, and assume that those are independent.")
        said.append(cite(assumed, "groups"))
    elif not found.assumed.waits_for_groups:
        said.append(cite(tr("The intervals assume that the cases are independent."), "intervals"))
    return sentences(*said)
