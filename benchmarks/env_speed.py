"""Gymnasium steps a second against one random opponent, beside catanatron_gym.

Run it as `scripts/run compiled benchmarks/env_speed.py`. The peer pins an old Gymnasium, so it is
installed into .venv/catanatron-gym. The method is engine.py's. It ends with status 1 if the
compiled engine misses the target.
"""

import argparse
import sys
from contextlib import ExitStack
from statistics import median

from engine import alternate, install_peers, ratios, start

PEER = ("catanatron-gym==4.0.0", "catanatron==3.2.1")
NAMES = ("compiled", "pure", "catanatron")
TARGET = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = max(1, parser.parse_args().rounds)
    peer = install_peers("catanatron-gym", PEER)
    with ExitStack() as stack:
        workers = {name: stack.enter_context(start(name, peer, "gymnasium")) for name in NAMES}
        speeds = alternate(workers, {"steps": "decisions 0.5"}, rounds)["steps"]
    leads = {name: ratios(speeds[name], speeds["catanatron"]) for name in NAMES}
    for name, lead in leads.items():
        line = f"{name:<12}{median(speeds[name]):>8,.0f} steps a second"
        if name != "catanatron":
            verdict = "met" if median(lead) >= TARGET else "MISSED"
            line += f", {median(lead):.1f}× ({min(lead):.1f} to {max(lead):.1f})"
            line += f"; target {TARGET}×: {verdict}"
        print(line)
    sys.exit(0 if median(leads["compiled"]) >= TARGET else 1)


if __name__ == "__main__":
    main()
