"""Stores the load run's games for another installation, by that one's own `load_games.store`."""

import importlib
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import auztralia.server

if __name__ == "__main__":
    # Even in a compiled copy, the server is a link to its checkout.
    checkout = Path(auztralia.server.__file__).resolve().parents[3]
    sys.path.insert(0, str(checkout / "benchmarks"))
    wanted = [(SimpleNamespace(seed=s, moves=m), start) for (s, m), start in json.load(sys.stdin)]
    stored = importlib.import_module("load_games").store(sys.argv[1], wanted)
    print(json.dumps([(game.id, game.tokens) for game in stored]))
