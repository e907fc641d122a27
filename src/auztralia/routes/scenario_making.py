"""Private routes: what a new scenario in the workshop may begin from."""

from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_pack
from auztralia.guide import workshop
from auztralia.guide.scenario_making import scenario_from
from auztralia.options import bad_option
from auztralia.routes.declaring import Router
from auztralia.schemas.packs import WholePack
from auztralia.session import coaching
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot
from auztralia.text import unknown

router = Router("/api/ui", cost="costly")


@router.get("/games/{id}/steps/{step}/scenario")
def get_moment_as_scenario(snapshot: GameSnapshot, held: Held, step: int) -> WholePack:
    """What all could see when the turn of that step began. Your seat becomes the player's."""
    moment = coaching.turn_start(snapshot, step)
    to_move = moment.state.seat
    seat = to_move if to_move in held else min(held, default=max(0, to_move))
    return workshop.whole(scenario_from(moment, 0 if moment.state.kit.scenario else seat))


@router.get("/packs/scenarios/{name}")
def get_built_in_scenario(name: str) -> WholePack:
    """One of the campaign or of the puzzles, as a whole pack."""
    if name not in (known := (*CAMPAIGN, *PUZZLES)):
        raise bad_option("name", unknown("scenario", name, known))
    return workshop.whole(scenario_pack(name).data)
