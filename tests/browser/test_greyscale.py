"""Nothing on the board is told by colour alone."""

from itertools import combinations

from auztralia import Game
from support.clicking import sit_down
from support.scene import PACK
from support.visits import played_out

_LIGHTNESS = """(seat) => {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.color = `oklab(from var(--seat-${seat}) l 0 0)`;
    return parseFloat(getComputedStyle(probe).color.slice('oklab('.length));
}"""
_OUTLINES = "(piece) => [...piece.querySelectorAll('path')].map((p) => p.getAttribute('d')).join()"


def test_on_a_late_board_owners_differ_in_shape_and_in_lightness(new_context):
    game = Game(4, 3, variants=["easy"], pack=PACK)
    played_out(game, 230)
    players = game.view(None)["players"]
    assert all(player["tracks"] for player in players)
    page = sit_down(new_context(), game)

    lightness = [page.evaluate(_LIGHTNESS, seat) for seat in range(4)]
    assert min(abs(a - b) for a, b in combinations(lightness, 2)) > 0.1
    for pieces in (
        [f"[data-laid={player['tracks'][0]}]" for player in players],
        [f"[data-piece^=port][data-piece*={player['port']}]" for player in players],
    ):
        shapes = {page.locator(piece).first.evaluate(_OUTLINES) for piece in pieces}
        assert len(shapes) == 4
