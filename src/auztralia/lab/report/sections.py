"""The report's charts, each under the question that it answers."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from auztralia.engine.maps import map_of
from auztralia.lab.plan import LETTERS
from auztralia.lab.report import findings
from auztralia.lab.report.charts import Bar, bar_chart, figure
from auztralia.lab.report.findings import Aim
from auztralia.lab.report.portmap import port_map
from auztralia.lab.report.words import MARGIN, POINTS, RATE, SHARE, Scale, label, seat_label
from auztralia.lab.summary import CLOSE_GAME, LONGEST_COMBAT, Summary

_Charts = Iterator[Element | None]
_SITES_LISTED = 30
_PARTS = {
    "rail_hills": "Rail in hills",
    "vp_tokens": "VP tokens",
    "face_up": "Face-up tiles",
    "face_down": "Face-down tiles",
    "blighted_farms": "Blighted farms",
}


class Section(NamedTuple):
    name: str
    question: str
    charts: Callable[[Summary], _Charts]


def _bar(
    summary: Summary, measure: str, name: str, words: str, scale: Scale, aim: Aim | None = None
) -> Bar:
    change = summary.changes.get((measure, name))
    return Bar(
        words,
        [scale.estimate(figures.of(measure, name)) for figures in summary.setups],
        change.difference() if change else None,
        old_ones=measure.startswith("old_ones"),
        aims=(aim, aim),
    )


def _bars(
    summary: Summary,
    measure: str,
    words: Callable[[str], str] = str,
    scale: Scale = SHARE,
    aim: Aim | None = None,
) -> list[Bar]:
    names = dict.fromkeys(name for figures in summary.setups for name in figures.named(measure))
    return [_bar(summary, measure, name, words(name), scale, aim) for name in names]


def _ranked(bars: Iterable[Bar]) -> list[Bar]:
    return sorted(bars, key=lambda bar: -next((e.value for e in bar.estimates if e), 0.0))


def _labels(summary: Summary, table: str) -> Callable[[str], str]:
    kits = [figures.kit for figures in summary.setups]
    return lambda name: label(kits[name not in getattr(kits[0].spec, table)], table, name)


def _changes(summary: Summary) -> _Charts:
    ends = [
        _bar(summary, "players_win", "", "A player wins", SHARE),
        _bar(summary, "fallen", "", "A port falls", SHARE),
    ]
    note = "An arrow marks a clear change. With none, these games can't tell A from B."
    yield bar_chart("How games end", note, ends, SHARE)
    scores = [
        _bar(summary, "score", "", "A player", POINTS),
        _bar(summary, "old_ones_score", "", "Old Ones", POINTS),
    ]
    yield bar_chart(
        "Final scores", "These show a small change sooner than wins do.", scores, POINTS
    )


def _wins(summary: Summary) -> _Charts:
    players = len(summary.plan.bots)
    bots = _bars(summary, "bot_wins")
    if summary.plan.has_medals:
        note = "Of all games. A medal counts towards each lesser one as well."
        yield bar_chart("Medals earned", note, _bars(summary, "medal", str.capitalize), SHARE)
        return
    if players == 1:
        aimed = bool(summary.plan.objectives)
        aims = [findings.solo_aim(setup.variants, objective=aimed) for setup in summary.plan.setups]
        bots = [bar._replace(aims=aims) for bar in bots]
    old_ones = _bar(summary, "old_ones_win", "", "Old Ones", SHARE, None)
    if players > 1:
        aims = [findings.old_ones_aim(cooperative=it.kit.cooperative) for it in summary.setups]
        old_ones = old_ones._replace(aims=aims)
    note = "For each seat that the bot took. Tied players both win; the Old Ones win their ties."
    yield bar_chart("Games won", note, [*bots, old_ones], SHARE)
    if players > 1 and not all(figures.kit.cooperative for figures in summary.setups):
        seats = _bars(summary, "seat_wins", seat_label, aim=findings.seat_aim(players))
        note = "Of the games that a player won. Seat 1 acts first, and places its port last."
        yield bar_chart("Each seat's share of the wins", note, seats, SHARE)
    met = _bars(
        summary, "objective_met", _labels(summary, "objectives"), aim=findings.OBJECTIVE_MET
    )
    yield bar_chart("Objectives met", "Of the games played for that objective.", met, SHARE)


def _part_words(part: str) -> str:
    return _PARTS.get(part, part.capitalize())


def _course(summary: Summary) -> _Charts:
    counts = [_bar(summary, "farms_built", "", "Farms built by a player", POINTS)]
    if len(set(summary.plan.bots)) > 1:
        counts += _bars(summary, "bot_farms_built", "… by {}".format, POINTS)
    counts.append(_bar(summary, "combat_cards", "", "Combat cards drawn by all", POINTS))
    note = "The mean in a game. To see what farming or fighting is worth, seat a style in `--bots`."
    yield bar_chart("Building and fighting", note, counts, POINTS)
    shares = [
        _bar(summary, "share_of_points", "farms", "Points from farms", SHARE),
        _bar(summary, "share_of_points", "trophies", "Points from trophies", SHARE),
        _bar(summary, "close", "", "Close games", SHARE),
    ]
    note = f"In a close game, the best player ends within {CLOSE_GAME} points of the Old Ones."
    yield bar_chart("Shares", note, shares, SHARE)
    actions = _ranked(_bars(summary, "actions", _part_words, POINTS))
    yield bar_chart("Actions", "How often a player takes each in a game.", actions, POINTS)
    engaged = _ranked(_bars(summary, "engaged", _labels(summary, "old_ones")))
    note = "Of the games with one on the map, those in which one was fought or blighted a farm."
    yield bar_chart("Old Ones that take part", note, engaged, SHARE)


def _points(summary: Summary) -> _Charts:
    def sources(whole: str, measure: str) -> list[Bar]:
        parts = _ranked(_bars(summary, measure, _part_words, POINTS))
        scored = [bar for bar in parts if any(e and e.value for e in bar.estimates)]
        return [_bar(summary, whole, "", "In all", POINTS), *scored]

    ours, theirs = sources("score", "points"), sources("old_ones_score", "old_ones_points")
    note = "The mean at the end. If one source dwarfs the rest, there is one way to play."
    yield bar_chart("A player's points", note, ours, POINTS, fit=ours + theirs)
    note = "A tile that is still face down counts double."
    yield bar_chart("The Old Ones' points", note, theirs, POINTS, fit=ours + theirs)
    if len(set(summary.plan.bots)) > 1:
        scores = _bars(summary, "bot_score", scale=POINTS)
        yield bar_chart("Each bot's score", "The mean at the end.", scores, POINTS)


def _ports(summary: Summary) -> _Charts:
    plan = summary.plan
    note = (
        "The share of games won from each site. Ports were placed by lot."
        if plan.random_ports
        else "The share of games won from each site. Bots pick a site when the deal suits it, so "
        "to judge the board itself, run with `--random-ports`."
    )
    for letter, figures in zip(LETTERS, summary.setups, strict=False):
        title = f"Port sites in {letter}" if len(plan.setups) > 1 else "Port sites"
        if map_of(figures.kit) is None:
            yield figure(title, note, port_map(figures))
        else:
            yield figure(title, "Each deal had a map of its own, so sites can't be compared.", [])
    judged = {at for figures in summary.setups for at in findings.judged_sites(figures)}
    sites = _ranked(bar for bar in _bars(summary, "port_wins") if bar.label in judged)
    note = f"The best of the sites with at least {findings.PORT_GAMES} games."
    yield bar_chart("Games won, by site", note, sites[:_SITES_LISTED], SHARE)
    fallen = [_bar(summary, "fallen", "", "Any port", SHARE, findings.FALLEN_PORTS)]
    fallen += _bars(summary, "seat_fallen", seat_label) if len(plan.bots) > 1 else []
    fallen += _bars(summary, "bot_fallen") if len(set(plan.bots)) > 1 else []
    yield bar_chart("Fallen ports", "Games cut short by the fall of a port.", fallen, SHARE)


def _units(summary: Summary) -> _Charts:
    words = _labels(summary, "units")
    used = _bars(summary, "unit_used", words, aim=findings.UNIT_USED)
    yield bar_chart("Use", "Players who took at least one.", used, SHARE)
    note = "Damage dealt for each gold spent. A low bar is overpriced, or is bought as a shield."
    yield bar_chart("Worth", note, _bars(summary, "unit_hits", words, RATE), RATE)
    note = "Of the units taken. One that is never lost fights at no risk."
    yield bar_chart("Losses", note, _bars(summary, "unit_lost", words), SHARE)


def _personalities(summary: Summary) -> _Charts:
    words = _labels(summary, "personalities")
    taken = _ranked(_bars(summary, "card_taken", words, aim=findings.CARD_TAKEN))
    note = "Of the games in which the card was seen, those in which someone recruited it."
    yield bar_chart("Use", note, taken, SHARE)
    names = dict.fromkeys(name for figures in summary.setups for name in figures.card_worth)
    worth = [
        Bar(words(name), [figures.card_worth[name].difference() for figures in summary.setups])
        for name in names
    ]
    note = (
        "Its holder's final lead in points, beside the holders of other cards. This hints at "
        "cause but doesn't prove it: a scoring card goes to whoever is already doing well."
    )
    yield bar_chart("Worth", note, _ranked(worth), MARGIN)


def _combats(summary: Summary) -> _Charts:
    def words(length: str) -> str:
        more = " or more" * (int(length) == LONGEST_COMBAT)
        return f"{length}{more} card{'s' * (length != '1')}"

    lengths = _bars(summary, "combat_length", words)
    while lengths and not any(e and e.value for e in lengths[-1].estimates):
        lengths.pop()
    note = "The share of combats that took so many cards. Those with no card are left out."
    yield bar_chart("Length", note, lengths, SHARE, fit=lengths)
    count = _bar(summary, "combats", "", "Combats", POINTS)
    yield bar_chart("Number", "In a game, for all players together.", [count], POINTS)


CHANGES = Section("changes", "What does B change?", _changes)
SECTIONS = (
    Section("wins", "Who wins?", _wins),
    Section("course", "How do the games go?", _course),
    Section("points", "Where do the points come from?", _points),
    Section("ports", "Are the ports fair, and do they hold?", _ports),
    Section("units", "Is every unit worth buying?", _units),
    Section("personalities", "Which personalities matter?", _personalities),
    Section("combats", "Do combats drag?", _combats),
)
