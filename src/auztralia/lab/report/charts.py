"""Bar charts with whiskers. They are tables, so they wrap, print and read aloud."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, isfinite, log10
from typing import NamedTuple
from xml.etree.ElementTree import Element

from auztralia.lab.intervals import Estimate
from auztralia.lab.plan import LETTERS
from auztralia.lab.report.findings import Aim
from auztralia.lab.report.markup import Content, prose, tag
from auztralia.lab.report.words import SHARE, Scale

_ENOUGH_TO_MARK = 10  # chances; with fewer, a narrow interval may be an accident


class Bar(NamedTuple):
    label: str
    estimates: Sequence[Estimate | None]  # one for each setup
    change: Estimate | None = None
    old_ones: bool = False
    aims: Sequence[Aim | None] = (None, None)


class _Axis(NamedTuple):
    low: float
    high: float

    def place(self, start: float, end: float) -> str:
        left, right = (self._along(value) for value in sorted((start, end)))
        return f"left:{left:.1f}%;width:{right - left:.1f}%"

    def _along(self, value: float) -> float:
        return 100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))


def figure(title: str, note: str, *content: Content) -> Element:
    return tag("figure", tag("figcaption", tag("h3", title), tag("p", prose(note))), content)


def bar_chart(
    title: str, note: str, bars: Sequence[Bar], scale: Scale, *, fit: Sequence[Bar] = ()
) -> Element | None:
    """The axis is made to `fit` those bars. Otherwise shares run from 0 to 100%."""
    bars = [bar for bar in bars if any(bar.estimates)]
    if not bars:
        return None
    axis = _Axis(0, 1) if scale is SHARE and not fit else _axis_for(fit or bars)
    changes = any(bar.change for bar in bars)
    ends = tag("div.ends", tag("span", scale.text(axis.low)), tag("span", scale.text(axis.high)))
    head = tag(
        "tr",
        tag("td"),
        tag("td", ends),
        tag("th", "95% interval", colspan=2, scope="col"),
        tag("th", "B − A", scope="col") if changes else None,
    )
    groups = [tag("tbody", _rows(bar, axis, scale, changes=changes)) for bar in bars]
    return figure(title, note, tag("table.bars", tag("thead", head), groups))


def _rows(bar: Bar, axis: _Axis, scale: Scale, *, changes: bool) -> Iterator[Element]:
    span = len(bar.estimates)
    for index, estimate in enumerate(bar.estimates):
        letter = LETTERS[index] if span > 1 else ""
        yield tag(
            f"tr.{letter}.{'old-ones' if bar.old_ones else ''}",
            None if index else tag("th", tag("bdi", bar.label), scope="row", rowspan=span),
            tag("td.plot", _plot(estimate, bar.aims[index], axis), data_setup=letter),
            tag("td.value", scale.text(estimate.value) if estimate else "–"),
            tag("td.interval", scale.interval(estimate) if estimate else ""),
            _change(bar.change, scale, span) if changes and not index else None,
        )


def _plot(estimate: Estimate | None, aim: Aim | None, axis: _Axis) -> Element:
    marks = [tag("i.aim", style=axis.place(*aim))] if aim else []
    if axis.low < 0:
        marks.append(tag("i.zero", style=axis.place(0, 0)))
    if estimate:
        marks.append(tag("i.bar", style=axis.place(0, estimate.value)))
        marks.append(tag("i.whisker", style=axis.place(estimate.low, estimate.high)))
    return tag("div.track", marks)


def _change(change: Estimate | None, scale: Scale, span: int) -> Element:
    if change is None:
        return tag("td.change", rowspan=span)
    clear = change.count >= _ENOUGH_TO_MARK and (change.low > 0 or change.high < 0)
    arrow = ("▲ " if change.value > 0 else "▼ ") if clear else ""
    return tag(
        f"td.change.{'clear' if clear else ''}",
        tag("span", arrow + scale.number(change.value, signed=True)),
        tag("small", scale.interval(change, signed=True)),
        rowspan=span,
    )


def _axis_for(bars: Sequence[Bar]) -> _Axis:
    """Round ends that hold every bar. A whisker far longer than any bar is cut off."""
    estimates = [estimate for bar in bars for estimate in bar.estimates if estimate]
    reach = 1.5 * max(abs(estimate.value) for estimate in estimates) or 1.0
    ends = [end for e in estimates for end in (e.value, e.low, e.high) if isfinite(end)]
    step = 10.0 ** floor(log10(reach / 2))
    low = max(-reach, min(ends)) if any(estimate.value < 0 for estimate in estimates) else 0
    high = max(step, min(reach, max(ends)))
    return _Axis(floor(low / step) * step, ceil(high / step) * step)
