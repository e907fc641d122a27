"""The tables of docs/balance.md. Each line is one `simulate` run, with its own report.

Run it as `scripts/run compiled benchmarks/balance.py OUT`. The same command resumes, and one with a
larger `--games` goes on to narrow the intervals.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from auztralia import load_pack
from auztralia.bots.players.styles import NAMES as STYLES
from auztralia.bots.weights import Weights, read_weights
from auztralia.content.editions import LATEST_EDITION, edition_file
from auztralia.content.merging import patched
from auztralia.content.pack import Pack, pack_from_data
from auztralia.lab import folder
from auztralia.lab.intervals import Contrast, Estimate, Ratio
from auztralia.lab.plan import EACH, Plan, Setup, objectives_for
from auztralia.lab.report import findings
from auztralia.lab.report.findings import Aim, Verdict, shares
from auztralia.lab.report.words import MARGIN, POINTS, SHARE, Scale
from auztralia.lab.running import run
from auztralia.lab.summary import Figures
from auztralia.lab.workers import cores

BOARDS = ("eastern", "western")
FURTHER_BOARDS = ("tasmania", "uncharted")
DIFFICULTIES = (("gentle",), ("easy",), (), ("hard",), ("insane",))
MARKS = {Verdict.OUT: "**{}** ✕", Verdict.LEANING: "{} ?", Verdict.IN: "{}"}

Table = Iterator[list[object]]  # the first line is the heading


@dataclass
class Lab:
    out: Path
    pack: Pack
    weights: Weights | None  # None for each board's built-in ones
    games: int
    seat_games: int
    jobs: int

    def plan(self, setup: Setup, *bots: str, objectives: bool = False) -> Plan:
        aims = objectives_for([EACH], [setup]) if objectives else ()
        return Plan(bots or ("normal",), (setup,), "balance", aims, weights=self.weights)

    def figures(self, name: str, plan: Plan, games: int) -> Figures:
        summary = run(plan, games, self.out / name, self.jobs)
        if summary.faults:
            raise SystemExit(f"{name}: {summary.faults[0].fault}")
        return summary.setups[0]

    def style(self, bot: str) -> Figures:
        """Solo, on the eastern board, with no objective."""
        return self.figures(bot, self.plan(Setup(self.pack), bot), self.games)

    def solo(self, board: str, *variants: str) -> Figures:
        """The objectives are played in turn. With no variant, each has a whole share of games."""
        plan = self.plan(Setup(self.pack, board, variants), objectives=True)
        games = self.games * (1 if variants else len(plan.objectives))
        return self.figures("-".join(["solo", board, *variants]), plan, games)

    def group(self, board: str, players: int, games: int, *variants: str) -> Figures:
        plan = self.plan(Setup(self.pack, board, variants), *["normal"] * players)
        return self.figures("-".join([str(players), "players", board, *variants]), plan, games)

    def leads(self, name: str, plan: Plan) -> list[int]:
        with folder.opened(self.out / name, plan) as kept:
            return [row.seats[0].score - row.old_ones for row in kept.rows()]


def judged(estimate: Estimate | None, aim: Aim = (0, 1)) -> str:
    if estimate is None:
        return "–"
    return MARKS[findings.verdict(estimate, aim)].format(SHARE.with_interval(estimate))


def plain(scale: Scale, ratio: Ratio) -> str:
    return scale.text(ratio.total / ratio.chances) if ratio.chances else "–"


def styles(lab: Lab) -> Table:
    bots = ("normal", *STYLES)
    runs = [lab.style(bot) for bot in bots]
    yield ["", *(f"`{bot}`" for bot in bots)]
    yield ["Wins", *(judged(figures.of("players_win").share()) for figures in runs)]
    for heading, scale, *key in (
        ("Score", POINTS, "score"),
        ("The Old Ones' score", POINTS, "old_ones_score"),
        ("Farms built", POINTS, "farms_built"),
        ("Points from farms", SHARE, "share_of_points", "farms"),
        ("Points from kills", SHARE, "share_of_points", "trophies"),
        ("Combat cards", POINTS, "combat_cards"),
        ("Ends within 15 points", SHARE, "close"),
        ("The port falls", SHARE, "fallen"),
        ("Cthulhu, if dealt, is fought or does harm", SHARE, "engaged", "cthulhu"),
    ):
        yield [heading, *(plain(scale, figures.of(*key)) for figures in runs)]


def difficulty(lab: Lab) -> Table:
    yield [
        "Variant",
        "Aim",
        *(f"{board}: {part}" for board in BOARDS for part in ("wins", "falls")),
    ]
    for variants in DIFFICULTIES:
        aim = findings.solo_aim(variants, objective=True)
        line: list[object] = ["".join(variants) or "none", findings.span(aim)]
        for figures in (lab.solo(board, *variants) for board in BOARDS):
            line += [judged(figures.of("players_win").share(), aim)]
            line += [plain(SHARE, figures.of("fallen"))]
        yield line


def objectives(lab: Lab, boards: tuple[str, str] = BOARDS) -> Table:
    yield ["Objective", *boards]
    met = [shares(lab.solo(board), "objective_met") for board in boards]
    for name in met[0] | met[1]:
        yield [name, *(judged(each.get(name), findings.OBJECTIVE_MET) for each in met)]


def groups(lab: Lab) -> Table:
    yield ["Board", "Players", "The Old Ones win", "A port falls", "Seats"]
    for board in BOARDS:
        for players in (2, 3, 4):
            figures, aim = lab.group(board, players, lab.seat_games), findings.seat_aim(players)
            seats = ", ".join(judged(share, aim) for share in shares(figures, "seat_wins").values())
            wins = judged(figures.of("old_ones_win").share(), findings.OLD_ONES_WINS)
            yield [board, players, wins, plain(SHARE, figures.of("fallen")), seats]


def coop(lab: Lab) -> Table:
    yield ["Players", *BOARDS]
    for players in (2, 3, 4):
        runs = [lab.group(board, players, lab.games, "coop") for board in BOARDS]
        yield [players, *(judged(f.of("players_win").share(), findings.COOP_WINS) for f in runs)]


def units(lab: Lab) -> Table:
    """Games with one unit out of the supply, beside the same deals with all."""
    yield ["Unit", "Games that use it", "Wins without it", "Change in lead without it"]
    used = lab.style("normal").named("unit_used")
    usual = lab.leads("normal", lab.plan(Setup(lab.pack)))
    for unit in lab.pack.spec.units:
        name, changes = f"no-{unit}", {"units": {unit: {"supply": 0}}}
        plan = lab.plan(Setup(pack_from_data(patched(lab.pack.data, changes), name)))
        figures, contrast = lab.figures(name, plan, lab.games), Contrast()
        for lead, before in zip(lab.leads(name, plan), usual, strict=True):
            contrast.add((lead, 1), (before, 1))
        change, wins = contrast.difference(), judged(figures.of("players_win").share())
        yield [
            unit,
            plain(SHARE, used[unit]),
            wins,
            MARGIN.with_interval(change) if change else "–",
        ]


def personalities(lab: Lab) -> Table:
    yield ["Board", "In range", "Taken too seldom", "Taken too often"]
    low, high = findings.CARD_TAKEN
    for board in BOARDS:
        taken = sorted(shares(lab.solo(board), "card_taken").items(), key=lambda c: c[1].value)
        seldom = [f"{name} {SHARE.text(it.value)}" for name, it in taken if it.value < low]
        often = [f"{name} {SHARE.text(it.value)}" for name, it in taken if it.value > high]
        count = f"{len(taken) - len(seldom) - len(often)} of {len(taken)}"
        yield [board, count, ", ".join(seldom) or "–", ", ".join(often) or "–"]


def further_boards(lab: Lab) -> Table:
    yield ["Board", "Players", "Games", "Wins", "Farms built", "A port falls"]
    for board in FURTHER_BOARDS:
        runs = {
            "1": lab.group(board, 1, lab.seat_games),
            "1, with an objective": lab.solo(board),
            "2": lab.group(board, 2, lab.games),
        }
        for players, figures in runs.items():
            wins, falls = figures.of("players_win"), figures.of("fallen").share()
            farms = plain(POINTS, figures.of("farms_built"))
            yield [
                board,
                players,
                f"{wins.chances:,.0f}",
                judged(wins.share()),
                farms,
                judged(falls),
            ]


def further_objectives(lab: Lab) -> Table:
    return objectives(lab, FURTHER_BOARDS)


TABLES: dict[str, Callable[[Lab], Table]] = {
    t.__name__: t for t in (styles, difficulty, objectives, units, personalities, groups, coop)
} | {t.__name__: t for t in (further_boards, further_objectives)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", type=int, default=300, help="for each cell")
    parser.add_argument("--seat-games", type=int, default=1000, help="for each number of rivals")
    parser.add_argument("--pack", type=Path, default=edition_file(LATEST_EDITION))
    parser.add_argument("--weights", type=Path, help="from `auztralia fit`")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    options = parser.parse_args()
    pack = load_pack(options.pack)
    weights = read_weights(options.weights) if options.weights else None
    lab = Lab(options.out, pack, weights, options.games, options.seat_games, options.jobs)
    for name in options.tables:
        for index, line in enumerate(TABLES[name](lab)):
            print("|", " | ".join(map(str, line)), "|", flush=True)
            if index == 0:
                print("|---" * len(line) + "|")
        print()


if __name__ == "__main__":
    main()
