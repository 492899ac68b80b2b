"""A trend as bars, in per cent of the chart's width and height."""

from dataclasses import dataclass

from askgate.core.overview.history import Day, Trend

SERIES = {
    "good": ("approved",),
    "bad": ("refused", "revoked", "adjust"),
    "live": ("open", "paused", "held"),
    "plain": ("superseded", "cancelled", "expired", "undeliverable"),
}


@dataclass(frozen=True)
class Bar:
    day: Day
    tone: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    trend: Trend
    gates: list[Bar]
    times: list[Bar]
    most_gates: int
    longest: float
    totals: dict[str, int]


def chart(trend: Trend) -> Chart:
    most = max(day.outcomes.total() for day in trend.days)
    longest, step = max(day.median or 0 for day in trend.days), 100 / len(trend.days)
    gates, times, totals = [], [], dict.fromkeys(SERIES, 0)

    def bar(number: int, tone: str, top: float, height: float) -> Bar:
        shape = (step * (number + 0.15), 100 - top, step * 0.7, height)
        return Bar(trend.days[number], tone, *(round(each, 2) for each in shape))

    for number, day in enumerate(trend.days):
        top = 0.0
        for tone, outcomes in SERIES.items():
            if count := sum(day.outcomes[each] for each in outcomes):
                totals[tone] += count
                top += 100 * count / most
                gates.append(bar(number, tone, top, 100 * count / most))
        if day.median is not None:
            height = max(100 * day.median / (longest or 1), 1)
            times.append(bar(number, "live", height, height))
    return Chart(trend, gates, times, most, longest, totals)
