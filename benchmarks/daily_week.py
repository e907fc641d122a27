"""How hard each weekday's daily deal is for the `normal` bot, as a table for docs/solo.md."""

import json
from argparse import ArgumentParser
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

from auztralia.session.par import TRIES, SoloDeal, bots_margin

WEEK = Path(__file__).parent.parent / "web" / "src" / "daily" / "week.json"
FIRST_MONDAY = date(2027, 1, 4)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=8)
    weeks = parser.parse_args().weeks
    print("| Day | Mean par | Range | Games ahead | Deals with a game ahead |")
    print("|---|---|---|---|---|")
    for weekday, twist in enumerate(json.loads(WEEK.read_text(encoding="utf-8"))):
        days = [FIRST_MONDAY + timedelta(weekday, weeks=week) for week in range(weeks)]
        tries = []
        for day in days:
            objectives = twist["objectives"]
            objective = objectives[(day - date(1970, 1, 1)).days // 7 % len(objectives)]
            deal = SoloDeal(3, twist["board"], tuple(twist["variants"]), objective, f"daily-{day}")
            tries.append(sorted(bots_margin(deal, number) for number in range(TRIES)))
        pars = [margins[TRIES // 2] for margins in tries]
        ahead = mean(margin > 0 for margins in tries for margin in margins)
        print(
            f"| {days[0]:%A} | {mean(pars):+.0f} | {min(pars):+} to {max(pars):+} | {ahead:.0%} |",
            f"{sum(margins[-1] > 0 for margins in tries)} of {weeks} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
