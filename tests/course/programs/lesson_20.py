"""For each function: one in plain Python, one in vectors, and the call that the lesson names."""

import math
import random
from collections import Counter
from itertools import groupby

import numpy as np
from scipy import stats
from sklearn import calibration, metrics, model_selection


def divide(top, bottom):
    return top / bottom if bottom else math.nan


def counts_by_counter(actual, predicted):
    seen = Counter(zip(actual, predicted, strict=True))
    return [seen[1, 1], seen[0, 1], seen[1, 0], seen[0, 0]]


def counts_by_bincount(actual, predicted):
    return np.bincount(2 * predicted + actual, minlength=4)[[3, 2, 1, 0]]


def counts_by_sklearn(actual, predicted):
    return metrics.confusion_matrix(predicted, actual, labels=[True, False]).ravel()


def rates_for_lists(actual, predicted, beta):
    tp, fp, fn, _ = counts_by_counter(actual, predicted)
    weight = 1 / (1 + beta * beta)
    f = divide(tp, tp + weight * fp + (1 - weight) * fn)
    return divide(tp, predicted.count(True)), divide(tp, actual.count(True)), f


def rates_by_vectors(actual, predicted, beta):
    bottoms = [
        predicted.sum(),
        actual.sum(),
        np.average([predicted, actual], 0, [1, beta**2]).sum(),
    ]
    return (actual & predicted).sum() / np.array(bottoms)


def rates_by_sklearn(actual, predicted, beta):
    options = {"beta": beta, "average": "binary", "zero_division": np.nan}
    return metrics.precision_recall_fscore_support(actual, predicted, **options)[:3]


def walk(actual, scores):
    """The false and the true positives after each run of equal scores."""
    fp = tp = 0
    ranked = sorted(zip(scores, actual, strict=True), reverse=True)
    for _, tied in groupby(ranked, key=lambda case: case[0]):
        for _, is_positive in tied:
            fp, tp = fp + (not is_positive), tp + bool(is_positive)
        yield fp, tp


def running_totals(actual, scores):
    order = np.argsort(-scores)
    is_last = np.append(np.diff(scores[order]) != 0, True)
    return np.cumsum(~actual[order])[is_last], np.cumsum(actual[order])[is_last]


def roc_by_walking(actual, scores):
    fps, tps = zip((0, 0), *walk(actual, scores), strict=True)
    return [divide(fp, fps[-1]) for fp in fps], [divide(tp, tps[-1]) for tp in tps]


def roc_by_cumsum(actual, scores):
    return np.array([np.r_[0, total] / total[-1] for total in running_totals(actual, scores)])


def roc_by_sklearn(actual, scores):
    return metrics.roc_curve(actual, scores, drop_intermediate=False)[:2]


def auc_by_walking(actual, scores):
    area = fp = tp = 0
    for next_fp, next_tp in walk(actual, scores):
        area += (next_fp - fp) * (tp + next_tp) / 2
        fp, tp = next_fp, next_tp
    return divide(area, fp * tp)


def auc_by_mean_rank(actual, scores):
    ranks = stats.rankdata(scores)
    return 0.5 + (ranks[actual].mean() - ranks[~actual].mean()) / len(scores)


def auc_by_sklearn(actual, scores):
    return metrics.roc_auc_score(actual, scores) if len(set(actual)) == 2 else np.nan


def pr_by_walking(actual, scores):
    precisions, recalls, area, before = [], [], 0, 0
    for fp, tp in walk(actual, scores):
        precisions.append(tp / (tp + fp))
        recalls.append(divide(tp, sum(actual)))
        area, before = area + (tp - before) * precisions[-1], tp
    return [precisions, recalls, divide(area, sum(actual))]


def pr_by_cumsum(actual, scores):
    fp, tp = running_totals(actual, scores)
    at_positives = [actual[scores >= score].mean() for score in scores[actual]]
    return tp / (tp + fp), tp / tp[-1], np.mean(at_positives)


def pr_by_sklearn(actual, scores):
    precisions, recalls, _ = metrics.precision_recall_curve(actual, scores)
    defined = 1 if actual.any() else np.nan
    area = metrics.average_precision_score(actual, scores)
    return precisions[-2::-1], recalls[-2::-1] * defined, area * defined


def cheapest_by_loop(actual, scores, fp_cost, fn_cost):
    best, least = max(scores) + 1, sum(actual) * fn_cost
    for threshold in scores:
        cases = zip(actual, scores, strict=True)
        cost = sum(fn_cost if yes else fp_cost for yes, s in cases if yes != (s >= threshold))
        if cost <= least:
            best, least = threshold, cost
    return best


def cheapest_between_scores(actual, scores, fp_cost, fn_cost):
    distinct = np.unique(scores)
    between = np.r_[-np.inf, (distinct[1:] + distinct[:-1]) / 2, np.inf]
    gains = (scores > between[:, None]) @ np.where(actual, fn_cost, -fp_cost)
    return between[gains.argmax()]


def cheapest_by_sklearn(actual, scores, fp_cost, fn_cost):
    fprs, tprs, thresholds = np.nan_to_num(metrics.roc_curve(actual, scores), posinf=np.inf)
    return thresholds[np.argmin(fprs * sum(~actual) * fp_cost + (1 - tprs) * sum(actual) * fn_cost)]


def interval_by_own_generator(actual, predicted, rounds, rng):
    draws, right = random.Random(1), [a == p for a, p in zip(actual, predicted, strict=True)]
    means = sorted(sum(draws.choices(right, k=len(right))) / len(right) for _ in range(rounds))
    return [means[int(0.025 * rounds)], means[int(0.975 * rounds)]]


def interval_by_vectors(actual, predicted, rounds, rng):
    rows = rng.integers(len(actual), size=(rounds, len(actual)))
    return np.quantile((actual == predicted)[rows].mean(axis=1), [0.025, 0.975])


def bins_by_dictionary(actual, scores, bins):
    held = {}
    for label, score in zip(actual, scores, strict=True):
        held.setdefault(max(math.ceil(score * bins), 1), []).append((label, score))
    return zip(*(np.mean(held[number], axis=0) for number in sorted(held)), strict=True)


def bins_by_bincount(actual, scores, bins):
    number = np.digitize(scores, np.linspace(0, 1, bins + 1)[1:-1], right=True)
    sizes = np.bincount(number)
    return [(np.bincount(number, values) / sizes)[sizes > 0] for values in (actual, scores)]


def bins_by_sklearn(actual, scores, bins):
    return calibration.calibration_curve(actual, scores, n_bins=bins, strategy="uniform")


def macro_f1_for_lists(actual, predicted):
    both = actual + predicted
    hits = [a for a, p in zip(actual, predicted, strict=True) if a == p]
    return sum(2 * hits.count(name) / both.count(name) for name in set(both)) / len(set(both))


def macro_f1_by_matrix(actual, predicted):
    names = np.union1d(actual, predicted)[:, None]
    matrix = (actual == names).astype(int) @ (predicted == names).T
    return np.mean(2 * matrix.diagonal() / (matrix.sum(0) + matrix.sum(1)))


def macro_f1_by_sklearn(actual, predicted):
    return metrics.f1_score(actual, predicted, average="macro")


def folds_dealt_by_size(groups, k):
    fold_of = {group: n % k for n, (group, _) in enumerate(Counter(groups).most_common())}
    return [fold_of[group] for group in groups]


def folds_in_random_order(groups, k):
    folds = np.full(len(groups), np.nan)
    for group in np.random.default_rng(0).permutation(np.unique(groups)):
        folds[groups == group] = np.argmin([np.sum(folds == fold) for fold in range(k)])
    return folds


def folds_by_sklearn(groups, k):
    folds = np.empty(len(groups), int)
    for fold, (_, rows) in enumerate(model_selection.GroupKFold(k).split(groups, groups=groups)):
        folds[rows] = fold
    return folds


RIGHT = {
    "write-four-counts": [counts_by_counter, counts_by_bincount],
    "write-precision-recall-f": [rates_for_lists, rates_by_vectors],
    "write-roc-points": [roc_by_walking, roc_by_cumsum],
    "write-auc-from-ranks": [auc_by_walking, auc_by_mean_rank],
    "write-pr-points": [pr_by_walking, pr_by_cumsum],
    "write-cheapest-threshold": [cheapest_by_loop, cheapest_between_scores],
    "write-bootstrap-interval": [interval_by_own_generator, interval_by_vectors],
    "write-calibration-bins": [bins_by_dictionary, bins_by_bincount],
    "write-macro-f1": [macro_f1_for_lists, macro_f1_by_matrix],
    "write-group-folds": [folds_dealt_by_size, folds_in_random_order],
}

SCIKIT_LEARN = {
    "write-four-counts": counts_by_sklearn,
    "write-precision-recall-f": rates_by_sklearn,
    "write-roc-points": roc_by_sklearn,
    "write-auc-from-ranks": auc_by_sklearn,
    "write-pr-points": pr_by_sklearn,
    "write-cheapest-threshold": cheapest_by_sklearn,
    "write-calibration-bins": bins_by_sklearn,
    "write-macro-f1": macro_f1_by_sklearn,
    "write-group-folds": folds_by_sklearn,
}

STILL_RIGHT = {
    "write-auc-from-ranks": {
        "wins = np.sum(ranks[actual]) - p * (p + 1) / 2 -> "
        "wins = np.sum(ranks[actual]) - p * (p + 1) // 2": "p * (p + 1) is always even."
    },
    "write-group-folds": {
        "sizes[smallest] += np.sum(groups == group) -> "
        "sizes[smallest] += np.mean(groups == group)": "Shares of the rows rank folds as counts do."
    },
}
