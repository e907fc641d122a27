"""A combat at E7, beside the port, with the whole army sent and no card drawn yet."""

from support.scene import play, scene


def battle(army, foes, *draws, **layout):
    """`army` is a unit a word, as "infantry infantry car". `draws` are the cards to come."""
    units = army.split()
    counts = {unit: units.count(unit) for unit in units}
    game = scene(track="E8 E7", army=counts, old_ones={"E7": foes}, draws=draws, **layout)
    return play(game, ",".join(["attack E7", *(f"send {unit}" for unit in units), "go"]))


def combat(game):
    """The combat as a player sees it; None once it is over."""
    prompt = game.view(None)["prompt"]
    return prompt if prompt and prompt["step"] in ("fight", "hit") else None


def damage(game):
    """All damage on each Old One on the board."""
    return [sum(tile["damage"].values()) for tile in game.position()["old_ones"]]
