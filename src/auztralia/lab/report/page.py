"""The whole page: what was played, what to change, then the charts."""

import base64
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from auztralia.lab.folder import GAMES, record_name
from auztralia.lab.plan import LETTERS
from auztralia.lab.report.findings import Finding, Verdict, findings
from auztralia.lab.report.markup import Content, prose, tag
from auztralia.lab.report.sections import CHANGES, SECTIONS, Section
from auztralia.lab.report.words import not_fitted, setup_title
from auztralia.lab.summary import Summary

_HERE = Path(__file__).parent
_CLIENT = _HERE.parents[1] / "server" / "static"
_FONTS = (("Limelight", 400), ("Cabin", 400), ("Cabin", 700))
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_VERDICTS = {
    Verdict.OUT: "✕ Out of range",
    Verdict.LEANING: "? Maybe out",
    Verdict.IN: "✓ In range",
}


def page(summary: Summary) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", f"Balance report: {setup_title(summary.plan, len(summary.setups) - 1)}"),
        tag("link", rel="icon", href="data:,"),
        tag("style", *_fonts(), (_HERE / "style.css").read_text(encoding="utf-8")),
    )
    body = tag("body", _header(summary), tag("main", _faults(summary), _results(summary)))
    return "<!doctype html>\n" + tostring(tag("html", head, body, lang="en"), "unicode", "html")


def _header(summary: Summary) -> Element:
    plan = summary.plan
    games = sum(figures.games for figures in summary.setups) + summary.fault_count
    facts: dict[str, Content] = {
        "Setup": [tag("div", setup_title(plan, index)) for index in range(len(plan.setups))],
        "Bots": ", ".join(plan.bots) + (", each in every seat" if len(plan.seatings) > 1 else ""),
        "Games": f"{games:,}, on {summary.deals:,} deal{'s' * (summary.deals > 1)}",
        "Seed": plan.seed,
    }
    listed = [tag("div", tag("dt", name), tag("dd", fact)) for name, fact in facts.items()]
    return tag(
        "header", tag("p.brand", "AuZtralia"), tag("h1", "Balance report"), tag("dl", listed)
    )


def _faults(summary: Summary) -> Element | None:
    if not summary.faults:
        return None
    more = summary.fault_count - len(summary.faults)
    return tag(
        "section.faults",
        tag("h2", f"A bot's fault ended {summary.fault_count:,} of the games"),
        tag("p", "They count in no figure below. Each record stops where the bot went wrong."),
        tag(
            "ul",
            [
                tag(
                    "li", tag("a", f"Game {row.game}", href=record_name(row.game)), f": {row.fault}"
                )
                for row in summary.faults
            ],
            tag("li", f"{more:,} more are in {GAMES}.") if more else None,
        ),
    )


def _results(summary: Summary) -> Iterator[Element | None]:
    if not any(figures.games for figures in summary.setups):
        return
    if len(summary.setups) > 1:
        titles = enumerate(LETTERS)
        keys = [tag(f"li.{n}", tag("i.bar"), setup_title(summary.plan, i)) for i, n in titles]
        yield tag("ul.setups", keys)
        yield _section(CHANGES, summary)
    yield tag("section", tag("h2", "What to look at"), _verdicts(summary), _how_to_read(summary))
    yield from (_section(section, summary) for section in SECTIONS)


def _section(section: Section, summary: Summary) -> Element | None:
    charts = [chart for chart in section.charts(summary) if chart is not None]
    heading = tag("h2", section.question)
    return tag("section", heading, tag("div.charts", charts), id=section.name) if charts else None


def _verdicts(summary: Summary) -> Iterator[Element]:
    for index, figures in enumerate(summary.setups):
        if len(summary.setups) > 1:
            yield tag("h3.setup", setup_title(summary.plan, index))
        if figures.kit.scenario is not None:
            yield tag("p", "The aims are for whole games, so a scenario is not judged by them.")
            continue
        if warning := not_fitted(summary.plan, index):
            yield tag("p", prose(warning))
        yield tag("ul.findings", map(_finding, findings(summary.plan, figures)))


def _finding(finding: Finding) -> Element:
    advice = prose(finding.advice)
    if finding.verdict == Verdict.LEANING:
        advice += prose(" But first raise `--games`: luck could explain it.")
    return tag(
        f"li.{finding.verdict.name.lower()}",
        tag("span.verdict", _VERDICTS[finding.verdict]),
        tag(
            "div",
            tag("a", finding.topic, href=f"#{finding.section}"),
            tag("small", f"Aim: {finding.aim}"),
        ),
        tag(
            "div",
            finding.seen,
            None if finding.verdict == Verdict.IN else tag("p.advice", advice),
        ),
    )


def _how_to_read(summary: Summary) -> Element:
    notes = [
        tag(
            "li",
            tag("span.sample", tag("i.whisker")),
            "Whiskers and brackets are 95% intervals: how far luck may have moved the figure. "
            "Four times the games halves them.",
        ),
        tag(
            "li",
            tag("span.sample", tag("i.aim")),
            "Green is the aim. It is set for the normal bot in every seat.",
        ),
    ]
    if len(summary.setups) > 1:
        words = "A and B had the same deals. An arrow marks a change that luck alone "
        words += "would make less than one time in twenty."
        notes.append(tag("li", tag("span.sample", "▲▼"), words))
    else:
        words = "To try a change, put it in a pack file and add `--compare-pack FILE`."
        notes.append(tag("li", tag("span.sample", "A/B"), tag("span", prose(words))))
    return tag("ul.reading", notes)


def _fonts() -> Iterator[str]:
    """The client's fonts, if it has been built. Otherwise the page uses the system's."""
    for family, weight in _FONTS:
        for file in sorted(_CLIENT.glob(f"*/{family.lower()}-latin-{weight}-*.woff2"))[:1]:
            source = f"url(data:font/woff2;base64,{base64.b64encode(file.read_bytes()).decode()})"
            yield f"@font-face{{font-family:{family};font-weight:{weight};src:{source}}}\n"
