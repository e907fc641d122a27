"""Set-up (2.1 to 2.4) as a list of what to place."""

from typing_extensions import TypedDict

from auztralia.companion.entries import SetupEntry
from auztralia.content.pack import Pack
from auztralia.rules import chance, old_ones, setup
from auztralia.rules.kit import kit_for
from auztralia.rules.terms import GOODS, TOP_LEVEL


class Handful(TypedDict):
    """Like pieces, to be picked up together and put down in one sweep of the board."""

    good: str | None  # None for face-down tiles
    level: int | None  # theirs
    hexes: dict[str, int]  # goods in reading order, and tiles by rising hex number


class Layout(TypedDict):
    handfuls: list[Handful]
    waking: list[str]  # the hexes of the tiles, the first to wake first


def lay_out(pack: Pack, entry: SetupEntry, seed: str) -> Layout:
    """The kinds that the engine dealt are left out: the owner draws from the box's own piles."""
    kit = kit_for(pack, entry.board, () if entry.mild_surveys else ("insane",))
    state = setup.deal(kit, entry.players, None, chance.key_for(seed))
    names, deposits = kit.board.names, sorted(state.deposits.items())
    sleepers = old_ones.sleepers(state)
    # Tiles go down first, because goods can lie on top of them.
    handfuls: list[Handful] = [
        {"good": None, "level": n, "hexes": {names[t.at]: 1 for t in sleepers if t.level == n}}
        for n in range(1, TOP_LEVEL + 1)
    ]
    for good, name in enumerate(GOODS):
        hexes = {names[at]: goods[good] for at, goods in deposits if goods[good]}
        handfuls.append({"good": name, "level": None, "hexes": hexes})
    return {
        "handfuls": [handful for handful in handfuls if handful["hexes"]],
        "waking": [names[tile.at] for tile in sleepers],
    }
