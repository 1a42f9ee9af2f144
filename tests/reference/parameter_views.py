"""Writes parameter-views.json: what each view of parameters must return, from the definitions in docs/methods.md.

It uses mpmath, and shares no method with the core: closed forms are taken
as printed, at enough digits that cancellation does not matter, and integrals are composite Gauss-Legendre sums.
Each input is read as the exact double that JavaScript passes. In the output, null stands for `undefined`.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from mpmath import mp, mpf

type Fields = dict[str, Any]
type Function = Callable[[mpf], mpf]

mp.dps = 150
QUADRATURE_DIGITS = 32
HALF = mpf(1) / 2
NODES, WEIGHTS = mp.gauss_quadrature(14, "legendre")


def probit(p: mpf) -> mpf:
    return mp.sqrt(2) * mp.erfinv(2 * p - 1)


def cdf(z: mpf) -> mpf:
    return mp.erfc(-z / mp.sqrt(2)) / 2


def odds(p: mpf) -> mpf:
    return p / (1 - p)


def expit(x: mpf) -> mpf:
    return 1 / (1 + mp.exp(-x))


def ratio(above: mpf, below: mpf) -> mpf | None:
    return above / below if below else (mp.inf if above else None)


def bisect(function: Function, start: mpf, end: mpf, halvings: int = 130) -> mpf:
    positive = function(start) > 0
    for _ in range(halvings):
        middle = (start + end) / 2
        start, end = (middle, end) if (function(middle) > 0) == positive else (start, middle)
    return start


def nodes(breaks: Iterable[mpf]) -> Iterator[tuple[mpf, mpf]]:
    for low, high in pairwise(sorted(set(breaks))):
        for node, weight in zip(NODES, WEIGHTS):
            yield (low + high + node * (high - low)) / 2, weight * (high - low) / 2


Z95 = probit(mpf("0.975"))


def point(se: mpf, sp: mpf, p: mpf) -> Fields:
    positive = p * se + (1 - p) * (1 - sp)
    return {
        "sensitivity": se,
        "specificity": sp,
        "falsePositiveRate": 1 - sp,
        "falseNegativeRate": 1 - se,
        "ppv": ratio(p * se, positive),
        "npv": ratio((1 - p) * sp, p * (1 - se) + (1 - p) * sp),
        "positiveLikelihoodRatio": ratio(se, 1 - sp),
        "negativeLikelihoodRatio": ratio(1 - se, sp),
        "dor": ratio(se * sp, (1 - se) * (1 - sp)),
        "youden": mp.chop(se + sp - 1, 1e-140),
        "accuracy": p * se + (1 - p) * sp,
        "positiveFraction": positive,
    }


def benefit(se: mpf, sp: mpf, p: mpf, t: mpf) -> Fields:
    net = mp.chop(p * se - (1 - p) * (1 - sp) * odds(t), 1e-140)
    treat_all = mp.chop(p - (1 - p) * odds(t), 1e-140)
    return {
        "netBenefit": net,
        "relativeUtility": net / p,
        "treatAllNetBenefit": treat_all,
        "interventionsAvoided": mp.chop((net - treat_all) / odds(t), 1e-140),
    }


def people(se: mpf, sp: mpf, p: mpf) -> Fields:
    def whole(x: mpf) -> int:
        return int(x + HALF)

    total = next(10**k for k in range(3, 13) if whole(10**k * min(p, 1 - p)) >= 10 or k == 12)
    ill = whole(total * p)
    tp, fp = whole(ill * se), whole((total - ill) * (1 - sp))
    return {"tp": tp, "fn": ill - tp, "fp": fp, "tn": total - ill - fp}


def dor_area(d: mpf, k: mpf = mp.one) -> mpf:
    """Parodi eq. 9, which is eq. 8 at k = 1."""
    if d in (0, 1, mp.inf):
        return {0: mpf(0), 1: k * k / 2, mp.inf: k}[d]
    return d * k / (d - 1) - d * mp.log(1 + (d - 1) * k) / (d - 1) ** 2


def dor_of(auc: mpf) -> mpf:
    if auc in (0, HALF, 1):
        return {0: mpf(0), HALF: mpf(1), 1: mp.inf}[auc]
    return mp.exp(bisect(lambda x: dor_area(mp.exp(x)) - auc, mpf(-61), mpf(60)))


def sensitivity(q: Fields) -> Fields:
    p, c = q["prevalence"], q.get("varianceRatio", mpf(1))

    def solve(model: str) -> tuple[mpf, mpf, mpf]:
        auc, se, sp = q.get("auc"), q.get("sensitivity"), q.get("specificity")
        if auc == 1:
            return auc, se or mpf(1), sp or mpf(1)
        if model == "constant-dor":
            if auc is None:
                return dor_area(odds(se) * odds(sp)), se, sp
            other = 1 / (1 + odds(se or sp) / dor_of(auc))
            return auc, se or other, sp or other
        if auc is None:
            return cdf((mp.sqrt(c) * probit(se) + probit(sp)) / mp.sqrt(1 + c)), se, sp
        mean = mp.sqrt(1 + c) * probit(auc)
        return auc, se or cdf((mean - probit(sp)) / mp.sqrt(c)), sp or cdf(mean - mp.sqrt(c) * probit(se))

    binormal = q.get("model", "binormal") == "binormal"
    model, other_model = ("binormal", "constant-dor") if binormal else ("constant-dor", "binormal")
    auc, se, sp = solve(model)
    other_auc, other_se, other_sp = solve(other_model)
    crossing = None
    if binormal and c != 1 and auc < 1:
        mean = mp.sqrt(1 + c) * probit(auc)
        crossing = cdf(-bisect(lambda x: (x - mean) / mp.sqrt(c) - x, mpf(-99), mpf(100)))
    return point(se, sp, p) | {
        "auc": auc,
        "inflectionAuc": cdf(mp.sqrt(1 + c) * probit(sp)) if binormal else None,
        "crossing": crossing,
        "otherCurve": {"model": other_model, "auc": other_auc, "point": point(other_se, other_sp, p)},
        "people": people(se, sp, p),
    }


def interval(estimate: mpf, limits: Iterable[mpf] = (), se: mpf | None = None) -> Fields:
    limits = list(limits)
    fields = {"estimate": estimate, "low": min(limits, default=None), "high": max(limits, default=None), "se": se}
    return {name: value for name, value in fields.items() if value is not None}


def accuracy(q: Fields) -> Fields:
    binormal, k = q.get("model") == "binormal", q["maxFpr"]

    def auc_at(correct: mpf) -> mpf:
        """The AUC of the curve on which Se = Sp = correct."""
        if correct in (0, 1):
            return correct
        return cdf(mp.sqrt(2) * probit(correct)) if binormal else dor_area(odds(correct) ** 2)

    def from_dor(d: mpf) -> mpf:
        return mpf(1) if d == mp.inf else mp.sqrt(d) / (1 + mp.sqrt(d))

    def from_auc(auc: mpf) -> mpf:
        return cdf(probit(auc) / mp.sqrt(2)) if binormal else from_dor(dor_of(auc))

    def dor(correct: mpf) -> mpf:
        return ratio(correct**2, (1 - correct) ** 2)

    def bias(correct: mpf) -> mpf:
        return auc_at(correct) - correct

    def partial(correct: mpf) -> mpf:
        if not binormal or correct in (0, 1):
            return dor_area(dor(correct), k)
        mean, cutoff = 2 * probit(correct), max(-probit(k), mpf(-14))
        with mp.workdps(QUADRATURE_DIGITS):
            return sum(w * mp.npdf(x) * cdf(mean - x) for x, w in nodes(cutoff + i for i in range(29)))

    def mcclish(correct: mpf) -> mpf:
        return (1 + (partial(correct) - k * k / 2) / (k - k * k / 2)) / 2

    centre = from_auc(q["auc"]) if "auc" in q else from_dor(q["dor"])
    limits = [from_auc(q[name]) for name in ("aucLow", "aucHigh") if name in q]
    with mp.workdps(QUADRATURE_DIGITS):
        peak = bisect(lambda x: mp.diff(bias, x), mpf("0.7"), mpf("0.9"), 60)
    extremes = [x for x in (peak, 1 - peak) if limits and limits[0] <= x <= limits[1]]
    measures = {"auc": auc_at, "dor": dor, "accuracy": mpf, "partialAuc": partial, "standardisedPartialAuc": mcclish}
    return {name: interval(f(centre), map(f, limits)) for name, f in measures.items()} | {
        "bias": interval(bias(centre), map(bias, limits + extremes)),
        "greatestBias": bias(peak),
        "aucAtGreatestBias": auc_at(peak),
        "dorAtGreatestBias": dor(peak),
    }


class Risks:
    """Controls N(0, 1), cases N(mean, c), and logit(risk) = a + b x at the maximum of the expected likelihood."""

    def __init__(self, mean: mpf, p: mpf, c: mpf = mp.one) -> None:
        self.mean, self.p, self.sd = mean, p, mp.sqrt(c)
        self.b = 2 * mean / (1 + c)
        self.a = mp.log(odds(p)) - self.b * mean / 2
        if c != 1 and 0 < mean < mp.inf:
            with mp.workdps(QUADRATURE_DIGITS):
                self.fit()

    def densities(self) -> list[tuple[mpf, mpf, mpf]]:
        """Each node, with its mass among cases and among controls."""
        breaks = [x for z in range(-20, 21, 2) for x in (mpf(z), self.mean + self.sd * z)]
        bends = [(sign * z - self.a) / self.b for z in (0, 2, 4, 7, 11, 16, 24, 36) for sign in (-1, 1)]
        breaks += [x for x in bends if min(breaks) < x < max(breaks)]
        return [(x, w * mp.npdf(x, self.mean, self.sd), w * mp.npdf(x)) for x, w in nodes(breaks)]

    def fit(self) -> None:
        for _ in range(100):
            rows = [(x, self.p * ill, (1 - self.p) * well) for x, ill, well in self.densities()]
            g0 = g1 = h0 = h1 = h2 = mpf(0)
            for x, ill, well in rows:
                risk = expit(self.a + self.b * x)
                residual, weight = ill - (ill + well) * risk, (ill + well) * risk * (1 - risk)
                g0, g1 = g0 + residual, g1 + residual * x
                h0, h1, h2 = h0 + weight, h1 + weight * x, h2 + weight * x * x
            da, db = mp.lu_solve([[h0, h1], [h1, h2]], [g0, g1])
            size = mp.sqrt(abs(da * g0 + db * g1) / h0)
            self.a, self.b = self.a + da / max(1, size), self.b + db / max(1, size)
            if size < 1e-11:
                return
        raise ArithmeticError("The logistic fit did not converge.")

    def slope(self) -> mpf:
        if self.mean in (0, mp.inf):
            return min(self.mean, mpf(1))
        with mp.workdps(QUADRATURE_DIGITS):
            return sum((ill - well) * expit(self.a + self.b * x) for x, ill, well in self.densities())

    def rates(self, t: mpf) -> tuple[mpf, mpf]:
        if self.mean == mp.inf:
            return mpf(1), mpf(1)
        if self.mean == 0:
            return (mpf(1), mpf(0)) if t <= self.p else (mpf(0), mpf(1))
        cutoff = (mp.log(odds(t)) - self.a) / self.b
        return cdf((self.mean - cutoff) / self.sd), cdf(cutoff)


type RatesAt = Callable[[mpf], tuple[mpf, mpf]]


def advantage(rates: RatesAt, p: mpf, t: mpf) -> mpf:
    at = benefit(*rates(t), p, t)
    return (at["netBenefit"] - max(0, at["treatAllNetBenefit"])) / p


def useful_range(rates: RatesAt, p: mpf, margin: mpf) -> Fields | None:
    """Around the prevalence or, failing that, the first useful threshold of a fine scan beside it."""

    def surplus(x: mpf) -> mpf:
        return advantage(rates, p, expit(x)) - margin

    def edge(step: mpf) -> mpf:
        for x in (start + i * step for i in range(1, 800)):
            if surplus(x) <= 0:
                return expit(bisect(surplus, x - step, x, 55))
        return mpf(step > 0)

    if advantage(rates, p, p) > margin:
        start = mp.log(odds(p))
    else:
        scan = (mp.log(odds(p)) + mpf(i) / 1000 for i in range(-100, 100) if i)
        start = next((x for x in scan if surplus(x) > 0), None)
    with mp.workdps(50):
        return None if start is None else {"low": edge(mpf(-0.1)), "high": edge(mpf(0.1))}


def utility(q: Fields) -> Fields:
    p, c, margin = q["prevalence"], q.get("varianceRatio", mpf(1)), q.get("margin", mpf(0.01))
    t = q["threshold"] if "threshold" in q else q["costRatio"] / (1 + q["costRatio"])
    model = Risks(mp.sqrt(1 + c) * probit(q["auc"]), p, c) if "auc" in q else None
    rates = model.rates if model else lambda _: (q["sensitivity"], q["specificity"])
    se, sp = rates(t)
    at = benefit(se, sp, p, t)
    gain, perfect = advantage(rates, p, t), advantage(lambda _: (mpf(1), mpf(1)), p, t)
    helps = "barely-helps" if gain < perfect / 20 else "helps"
    default = "all" if at["treatAllNetBenefit"] >= 0 else "none"
    cells, spared = people(se, sp, p), (1 - p) * sp - p * (1 - se) / odds(t)
    return (point(se, sp, p) | at) | {
        "verdict": helps if gain > margin else "harms" if gain < -margin else "unclear",
        "auc": q.get("auc"),
        "slope": model and model.slope(),
        "threshold": t,
        "costRatio": odds(t),
        "usefulRange": useful_range(rates, p, margin),
        "bestStrategy": "model" if gain > margin else default,
        "bestWithout": default,
        "people": cells,
        # The weighted count of errors avoided, in the unit of the error that the rival makes.
        "netGain": sum(cells.values()) * (spared if default == "all" else p * se - (1 - p) * (1 - sp) * odds(t)),
    }


def increment(q: Fields) -> Fields:
    p, t, old = q["prevalence"], q["threshold"], mp.sqrt(2) * probit(q["auc"])
    new = mp.sqrt(2) * probit(q["newAuc"]) if "newAuc" in q else mp.sqrt(old**2 + q["effect"] ** 2)
    effect = mp.sqrt(new**2 - old**2) if new > old else mpf(0)

    def summary(distance: mpf) -> Fields:
        model = Risks(distance, p)
        return {
            "auc": cdf(distance / mp.sqrt(2)),
            "slope": model.slope(),
            "sensitivityAtSpecificity": cdf(distance - probit(q["specificity"])),
            "point": point(*model.rates(t), p),
            "benefit": benefit(*model.rates(t), p, t),
        }

    before, after = summary(old), summary(new)

    def gain(name: str) -> mpf:
        first, second = ((each | each["point"] | each["benefit"])[name] for each in (before, after))
        return second - first

    return {
        "newAuc": after["auc"],
        "deltaAuc": gain("auc"),
        "effect": effect,
        "effectOddsRatio": mp.exp(effect),
        "weakMarkers": mp.ceil((effect / q.get("weakEffect", mpf(0.2))) ** 2),
        "idi": gain("slope"),
        "continuousNri": 4 * cdf(effect / 2) - 2,
        "eventNri": gain("sensitivity"),
        "noneventNri": gain("specificity"),
        "nri": gain("youden"),
        "weightedNri": gain("netBenefit") / t,
        "deltaNetBenefit": gain("netBenefit"),
        "deltaRelativeUtility": gain("relativeUtility"),
        "deltaSensitivityAtSpecificity": gain("sensitivityAtSpecificity"),
        "extraCasesPerThousand": 1000 * p * gain("sensitivity"),
        "extraFalseAlarmsPerThousand": 1000 * (1 - p) * gain("falsePositiveRate"),
        "netCasesPerThousand": 1000 * gain("netBenefit"),
        "extraCasesAtSpecificityPerThousand": 1000 * p * gain("sensitivityAtSpecificity"),
        "before": before,
        "after": after,
    }


def predictors(q: Fields) -> Fields:
    effects = mp.matrix(q["effects"])
    sigma = mp.matrix(q["correlations"]) if "correlations" in q else mp.eye(len(effects))
    steps, auc = [], HALF
    for n in range(1, len(effects) + 1):
        weights = mp.lu_solve(sigma[:n, :n], effects[:n, 0])
        distance = mp.sqrt(mp.fdot(weights, effects[:n, 0]))
        previous, auc = auc, cdf(distance / mp.sqrt(2))
        steps.append(
            {
                "distance": distance,
                "auc": auc,
                "deltaAuc": auc - previous,
                "aucAlone": cdf(abs(effects[n - 1]) / mp.sqrt(2)),
                "aucIfIndependent": cdf(mp.norm(effects[:n, 0]) / mp.sqrt(2)),
            }
        )
    return {"auc": auc, "distance": distance, "weights": list(weights), "steps": steps}


def wilson(k: mpf, n: mpf) -> Fields:
    """Newcombe 1998, method 3."""
    share = k / n
    reach = Z95 * mp.sqrt(Z95**2 + 4 * k * (1 - share))
    limits = [mp.chop((2 * k + Z95**2 + sign * reach) / (2 * (n + Z95**2)), 1e-100) for sign in (-1, 1)]
    return interval(share, limits, mp.sqrt(share * (1 - share) / n))


def through(function: Function, figure: Fields | None) -> Fields | None:
    return figure and interval(function(figure["estimate"]), (function(figure[end]) for end in ("low", "high")))


def mover(u: mpf, first: Fields, v: mpf, second: Fields, correlation: mpf = mp.zero) -> Fields:
    """Zou and Donner's interval for u first + v second. `correlation` is that of the two weighted terms."""
    a, b = through(lambda x: u * x, first), through(lambda x: v * x, second)
    total, limits = a["estimate"] + b["estimate"], []
    for end, sign in (("low", -1), ("high", 1)):
        x, y = a[end] - a["estimate"], b[end] - b["estimate"]
        limits.append(total + sign * mp.sqrt(x * x + y * y + 2 * correlation * x * y))
    return interval(total, limits)


def counts(q: Fields) -> Fields:
    cells = {name: q[name] for name in ("tp", "fn", "fp", "tn")}
    tp, fn, fp, tn = cells.values()
    ill, well, n = tp + fn, fp + tn, tp + fn + fp + tn
    p = q.get("prevalence", ill / n)
    se, sp, alarm, miss = wilson(tp, ill), wilson(tn, well), wilson(fp, well), wilson(fn, ill)
    exact = point(tp / ill, tn / well, p)
    empty = 0 in cells.values()
    a, b, c, d = (cell + HALF * empty for cell in cells.values())
    smooth = point(a / (a + b), d / (c + d), p)
    result: Fields = {
        "cells": cells,
        "prevalence": p,
        "sensitivity": se,
        "specificity": sp,
        "youden": mover(1, se, -1, alarm),
        "halfAdded": empty,
        "people": people(tp / ill, tn / well, p),
    }
    for name, variance in {
        "positiveLikelihoodRatio": 1 / a - 1 / (a + b) + 1 / c - 1 / (c + d),
        "negativeLikelihoodRatio": 1 / b - 1 / (a + b) + 1 / d - 1 / (c + d),
        "dor": 1 / a + 1 / b + 1 / c + 1 / d,
    }.items():
        limits = [smooth[name] * mp.exp(sign * Z95 * mp.sqrt(variance)) for sign in (-1, 1)]
        result[name] = None if exact[name] is None else interval(exact[name], [*limits, exact[name]])
    if not empty:
        result["constantDorAuc"] = through(dor_area, result["dor"])
        rates = [(a / (a + b), a + b), (d / (c + d), c + d)]
        centre = sum(probit(rate) for rate, _ in rates)
        reach = Z95 * mp.sqrt(sum(rate * (1 - rate) / size / mp.npdf(probit(rate)) ** 2 for rate, size in rates))
        distance = interval(probit(tp / ill) + probit(tn / well), [centre - reach, centre + reach])
        result["binormalAuc"] = through(lambda x: cdf(x / mp.sqrt(2)), distance)

    cost = odds(q["threshold"]) if "threshold" in q else None
    if "prevalence" in q:
        result["ppv"] = through(lambda r: 1 - (1 - p) / (p * r + 1 - p), result["positiveLikelihoodRatio"])
        result["npv"] = through(lambda r: (1 - p) / (p * r + 1 - p), result["negativeLikelihoodRatio"])
        result["accuracy"] = mover(p, se, 1 - p, sp)
        result["positiveFraction"] = mover(p, se, 1 - p, alarm)
        if cost:
            result["netBenefit"] = mover(p, se, -(1 - p) * cost, alarm)
            result["relativeUtility"] = through(lambda x: x / p, result["netBenefit"])
            result["interventionsAvoided"] = mover(1 - p, sp, -p / cost, miss)
        return result
    result["ppv"] = wilson(tp, tp + fp) if tp + fp else None
    result["npv"] = wilson(tn, tn + fn) if tn + fn else None
    result["accuracy"] = wilson(tp + tn, n)
    result["positiveFraction"] = wilson(tp + fp, n)
    if cost:
        # Two cells of a multinomial have correlation -sqrt(odds * odds), and the second is subtracted.
        for name, gained, weight, lost in (("netBenefit", tp, cost, fp), ("interventionsAvoided", tn, 1 / cost, fn)):
            correlation = mp.sqrt(odds(gained / n) * odds(lost / n))
            result[name] = mover(1, wilson(gained, n), -weight, wilson(lost, n), correlation)
        result["relativeUtility"] = mover(1, se, -cost, through(odds, wilson(fp, fp + ill)))
    return result


def bearing(se: mpf, sp: mpf) -> str:
    return "usual" if se + sp > 1 else "reversed" if se + sp < 1 else "useless"


def patient(q: Fields) -> Fields:
    """Counts the people with each result, where the core multiplies odds."""
    p, t = q["prevalence"], q.get("threshold")
    plus, minus = q.get("positiveLikelihoodRatio"), q.get("negativeLikelihoodRatio")
    fixed = 1 not in (plus, minus)
    if plus is None:
        se, sp = q["sensitivity"], q["specificity"]
    elif fixed:
        se, sp = (mp.chop(x, 1e-140) for x in mp.lu_solve([[1, plus], [1, minus]], [plus, 1]))
    # A result is its chance in cases and in controls, or any multiple of the two.
    positive, negative = ((se, 1 - sp), (1 - se, sp)) if fixed else ((plus, 1), (minus, 1))

    def after(*results: tuple[mpf, mpf], before: mpf = p) -> mpf | None:
        ill, well = (mp.fprod(result[i] for result in results) for i in (0, 1))
        return ratio(before * ill, before * ill + (1 - before) * well)

    def verdict(*chances: mpf | None) -> str | None:
        acts = {chance >= t for chance in chances if chance is not None} if t else set()
        return "decides" if len(acts) == 2 else None if not acts else "stays-above" if True in acts else "stays-below"

    def where_it_meets_threshold(result: tuple[mpf, mpf]) -> mpf:
        if 0 in result:
            return mpf(result[0] == 0)
        return bisect(lambda before: after(result, before=before) - t, mpf(0), mpf(1), 200)

    result = {
        "prevalence": p,
        "bearing": bearing(se, sp) if fixed else bearing(plus, 1 - minus),
        "afterPositive": after(positive),
        "afterNegative": after(negative),
        "verdict": verdict(after(positive), after(negative)),
    }
    if fixed:
        result |= point(se, sp, p) | {"people": people(se, sp, p)} | (benefit(se, sp, p, t) if t else {})
    else:
        result |= {"positiveLikelihoodRatio": plus, "negativeLikelihoodRatio": minus, "dor": plus / minus}
        result |= {"ppv": after(positive), "npv": 1 - after(negative)}
    if t:
        result["startsAbove"] = p >= t
    if t and result["bearing"] != "useless":
        result["testingRange"] = dict(zip(("low", "high"), sorted(map(where_it_meets_threshold, (positive, negative)))))
    if "secondSensitivity" not in q:
        return result

    se2, sp2 = q["secondSensitivity"], q["secondSpecificity"]
    second = (se2, 1 - sp2), (1 - se2, sp2)
    pairs = [after(one, other) for one in (positive, negative) for other in second]
    names = "afterBothPositive", "afterPositiveThenNegative", "afterNegativeThenPositive", "afterBothNegative"
    result["second"] = dict(zip(names, pairs)) | {
        "bearing": bearing(se2, sp2),
        "positiveLikelihoodRatio": ratio(*second[0]),
        "negativeLikelihoodRatio": ratio(*second[1]),
        "verdictAfterPositive": verdict(*pairs[:2]),
        "verdictAfterNegative": verdict(*pairs[2:]),
    }
    for group, cells in (("positives", ("tp", "fp")), ("negatives", ("fn", "tn"))) if fixed else ():
        ill, well = (result["people"][cell] for cell in cells)
        tp, fp = int(ill * se2 + HALF), int(well * (1 - sp2) + HALF)
        result["second"][group] = {"tp": tp, "fn": ill - tp, "fp": fp, "tn": well - fp}
    return result


def table(names: str, *rows: tuple[Any, ...]) -> list[Fields]:
    """Parameters from rows, in which None and missing trailing entries are left out."""
    return [{name: value for name, value in zip(names.split(), row) if value is not None} for row in rows]


_ = None
INPUTS: dict[Callable[[Fields], Fields], list[Fields]] = {
    sensitivity: table(
        "auc sensitivity specificity prevalence varianceRatio model",
        (0.783, _, 0.87, 0.13),
        (0.783, 0.93, _, 0.42, 2.7),
        (_, 0.71, 0.88, 0.031, 0.35),
        (0.914, _, 1 - 1e-9, 1e-5),
        (0.67, 1 - 1e-9, _, 0.99999),
        (0.67, 1e-12, _, 1e-5, 1.6),
        (0.86, _, 0.97, 0.07, 0.01),
        (0.86, _, 1 - 1e-9, 0.07, 100),
        (0.5, _, 0.83, 0.21),
        (0.5, _, 0.83, 0.21, 3),
        (1, _, 0.83, 0.21),
        (1, 0.77, _, 0.21, _, "constant-dor"),
        (1 - 1e-12, _, 0.999, 0.004),
        (0.50003, _, 0.61, 0.33, _, "constant-dor"),
        (0.943, _, 1 - 1e-9, 1e-5, _, "constant-dor"),
        (0.72, 0.64, _, 0.27, _, "constant-dor"),
        (_, 0.9993, 0.99998, 0.002, _, "constant-dor"),
    ),
    accuracy: [
        row | {"model": model}
        for model in ("constant-dor", "binormal")
        for row in table(
            "auc dor maxFpr aucLow aucHigh",
            (0.731, _, 0.15, 0.66, 0.79),
            (0.893, _, 0.3, 0.81, 0.96),
            (0.56, _, 0.07, 0.41, 0.71),
            (0.6, _, 0.9, 0, 1),
            (0.5, _, 0.25),
            (0.5 + 1.37e-11, _, 0.25),
            (1, _, 0.25),
            (1 - 1e-13, _, 1e-9),
            (_, 1 + 3.1e-10, 0.4),
            (_, 1.0007, 1e-6),
            (_, 7.3, 1),
            (_, 3e11, 0.02),
        )
    ],
    utility: table(
        "auc prevalence threshold varianceRatio costRatio margin",
        (0.774, 0.12, 0.23),
        (0.774, 0.12, _, _, 0.04, 0.05),
        (0.69, 0.37, 0.37),
        (0.88, 1e-5, 0.45),
        (0.88, 1e-5, 3e-5),
        (0.81, 0.62, 1e-7),
        (0.81, 0.3, 0.999999),
        (0.97, 0.99999, 0.9),
        (0.93, 0.2, 0.4, _, _, 1e-11),
        (0.99999, 1e-30, 1e-20),
        (0.503, 0.17, 0.18),
        (0.5, 0.17, 0.08),
        (0.5, 0.17, 0.17),
        (0.5, 0.17, 0.31, 2),
        (1, 0.17, 0.31),
        (1, 0.17, 0.31, 0.3),
        (1 - 1e-10, 0.06, 0.7),
        (0.76, 0.09, 0.26, 0.45),
        (0.84, 0.28, 0.11, 2.3),
        (0.52, 0.28, 0.3, 4),
        (0.91, 0.14, 0.33, 0.01),
        (0.79, 0.14, 0.33, 100),
        (0.83, 1e-5, 1e-4, 0.2),
        (0.83, 1e-5, 0.02, 9),
        (0.96, 1e-5, 0.001, 100),
        (0.9995, 1e-5, 0.001, 0.01),
        (0.9999, 0.85, 0.6, 0.06),
        (0.7, 0.1, 0.3, 0.25),
        (0.503, 0.1, 0.101, 4),
        (0.503, 0.1, 0.0995, 0.25),
    )
    + table(
        "sensitivity specificity prevalence threshold",
        (0.95, 0.4, 0.14, 0.3),
        (0.95, 0.4, 0.14, 0.05),
        (0.6, 0.97, 0.3, 0.02),
        (1, 0.55, 0.02, 0.01),
        (0.35, 1, 0.02, 0.6),
        (0.3, 0.45, 0.2, 0.2),
        (0, 1, 0.2, 0.3),
    ),
    increment: table(
        "auc newAuc effect prevalence threshold specificity weakEffect",
        (0.763, 0.791, _, 0.08, 0.17, 0.92),
        (0.763, _, 0.47, 0.31, 0.12, 0.7, 0.11),
        (0.87, 0.8701, _, 0.22, 0.35, 0.85),
        (0.84, 0.9, _, 1e-5, 0.3, 1 - 1e-9),
        (0.7, 0.74, _, 0.55, 1e-4, 1e-6),
        (0.5, 0.66, _, 0.19, 0.26, 0.8),
        (0.78, 0.78, _, 0.19, 0.26, 0.8),
        (0.78, 1, _, 0.19, 0.26, 0.8),
        (1, 1, _, 0.19, 0.26, 0.8),
        (0.95, _, 9.1, 0.03, 0.5, 0.99),
        (1 - 1e-11, _, 1.3, 0.03, 0.5, 0.99),
    ),
    predictors: table(
        "effects correlations",
        ([0.63],),
        ([0.0, -0.37, 1.21],),
        ([0.7, 0.0], [[1, -0.62], [-0.62, 1]]),
        ([0.9, -0.35, 0.52], [[1, 0.27, 0.44], [0.27, 1, -0.18], [0.44, -0.18, 1]]),
        ([0.5, 0.51], [[1, 0.9999], [0.9999, 1]]),
        ([9.5, 2.5, 1.5],),
        ([(i % 7 - 2.5) / 8 for i in range(20)], [[0.5 ** abs(i - j) for j in range(20)] for i in range(20)]),
    ),
    counts: [
        row | stated
        for stated in ({"threshold": 0.23}, {"prevalence": 0.037, "threshold": 0.06})
        for row in table(
            "tp fn fp tn",
            (67, 14, 29, 183),
            (9, 31, 44, 17),
            (23, 0, 6, 52),
            (19, 7, 0, 41),
            (0, 11, 3, 38),
            (13, 0, 0, 27),
            (0, 13, 0, 27),
            (13, 0, 27, 0),
            (9999991, 3, 2, 876543210987),
        )
    ]
    + table("tp fn fp tn prevalence", (58, 9, 21, 140), (58, 9, 21, 140, 1e-5), (2, 1, 1, 3, 0.99999)),
    patient: table(
        "prevalence sensitivity specificity threshold secondSensitivity secondSpecificity",
        (0.23, 0.87, 0.71),
        (0.23, 0.87, 0.71, 0.31, 0.66, 0.94),
        (0.23, 0.87, 0.71, 0.02, 0.93, 0.58),
        (0.004, 0.91, 0.93, 0.2, 0.83, 0.99),
        (1e-9, 1 - 1e-9, 1 - 1e-12, 0.5),
        (0.99999, 0.62, 0.81, 0.9),
        (0.31, 0.21, 0.42, 0.3, 0.33, 0.12),
        (0.12, 1, 1, 0.4, 1, 1),
        (0.12, 1, 0.37, 0.4, 0.43, 1),
        (0.12, 0, 0, 0.4),
        (0.12, 0.25, 0.75, 0.1, 0.5, 0.5),
        (0.12, 0, 1, 0.4, 1, 0),
        (0.5, 0.75, 0.75, 0.75),
        (0.5, 0.875, 0.875, 0.125),
    )
    + table(
        "prevalence positiveLikelihoodRatio negativeLikelihoodRatio threshold secondSensitivity secondSpecificity",
        (0.17, 6.3, 0.14, 0.25, 0.77, 0.88),
        (0.17, 1.0001, 0.9993),
        (0.17, 4e9, 3e-11, 0.999),
        (0.17, 0.4, 2.7, 0.25),
        (0.17, 3.3, 0, 0.25),
        (0.17, 0, 3.3, 0.25),
        (0.17, 1, 0.8, 0.15, 0.77, 0.88),
        (0.17, 1, 1, 0.15),
    ),
}


def convert(value: Any, number: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {name: convert(each, number) for name, each in value.items()}
    if isinstance(value, list):
        return [convert(each, number) for each in value]
    return value if value is None or isinstance(value, (str, bool)) else number(value)


def written(value: mpf) -> float | int | str:
    if value == mp.inf:
        return "Infinity"
    return int(value) if value == int(value) else float(f"{float(value):.15g}")


def main() -> None:
    lines = []
    for view, inputs in INPUTS.items():
        for given in inputs:
            result = view(convert(given, mpf))
            same = [given]
            # The slope, as a double, pins the same model, except where it is too close to 1 to tell them apart.
            if view is utility and "auc" in given and not 0.9999 < result["slope"] < 1:
                same.append({"slope": float(result["slope"])} | {k: v for k, v in given.items() if k != "auc"})
            case = {"view": view.__name__, "inputs": same, "expected": convert(result, written)}
            lines.append(json.dumps(case, separators=(",", ":")))
    Path(__file__).with_name("parameter-views.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
