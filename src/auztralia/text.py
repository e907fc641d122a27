"""Private: English sentences for error codes. The table words refusals from its own catalogues."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

REFUSALS = {
    "game_over": "The game is over.",
    "unknown_move": "{text} is not a move of this game.",
    "not_now": "That can't be done now: the player must {step}.",
    "no_cubes": "All your cubes are placed, so you must retrieve them first.",
    "cannot_pay": "That needs {needed} {resource}, and you have {held}.",
    "cannot_pay_surcharge": (
        "That needs {needed} gold, with a surcharge of {surcharge}, and you have {held}."
    ),
    "port_terrain": "A port must be on {terrain}, and {hex} is not.",
    "port_inland": "{hex} is not at the edge of the board.",
    "port_too_near": "{hex} is too near another port.",
    "hex_occupied": "{hex} is not empty.",
    "hex_held": "An Old One holds {hex}.",
    "no_tracks_left": "You have laid all your tracks.",
    "no_room_for_track": "There is nowhere to lay such a track.",
    "track_taken": "There is already a track on {track}.",
    "track_detached": "{track} touches neither your port nor your track.",
    "track_hills": "{hex} is hills, which plain rail can't cross.",
    "track_walls_in": "{hex} is the port of a player who has no track yet.",
    "off_network": "Your track doesn't reach {hex}.",
    "line_cut": "{old_one} at {at} cut your line to {hex}.",
    "line_cut_unknown": "A face-down Old One at {at} cut your line to {hex}.",
    "nothing_to_mine": "There is no {resource} at {hex}.",
    "no_mine": "Your network reaches nothing to mine.",
    "not_in_display": "{card} is not in the display.",
    "not_drawn": "{card} is not one of the two cards drawn.",
    "deck_short": "The personality deck has too few cards.",
    "display_empty": "The display is empty.",
    "solo_only": "Only a solo game allows that.",
    "supply_short": "The supply has {left} {unit} left.",
    "no_units_for_sale": "The supply has no units left.",
    "no_farm_site": "Your network has no empty hex for a farm that you have left.",
    "no_farms_left": "You have placed all your {farm} farms.",
    "farm_kind_placed": "You have already placed a {farm} farm in this action.",
    "farm_terrain": "{hex} is {terrain}, which doesn't suit {farm}.",
    "no_such_player": "There is no player {number} in this game.",
    "no_army": "You have no units.",
    "no_target": "None of your units reaches an Old One.",
    "no_old_one": "There is no Old One at {hex}.",
    "out_of_reach": "None of your units reaches {hex}.",
    "unit_out_of_reach": "Your {unit} can't reach {hex}.",
    "none_to_send": "You have no {unit} left to send.",
    "empty_force": "Send at least one unit first.",
    "not_in_force": "Your force has no {unit}.",
    "ground_damage": "Ground damage can't go to {unit}.",
    "no_withdrawal_from_port": "There is no withdrawal from the defence of a port.",
    "fight_first": "A card must be drawn before you can withdraw.",
    "force_not_mixed": "Only a force with both flying and ground units can withdraw in part.",
    "step_first": "Make at least one step first.",
    "card_not_held": "You don't have {card}.",
    "card_spent": "{card} has already been used in this combat.",
    "card_combat_only": "{card} is used in combat, before a card is drawn.",
    "card_turn_only": "{card} is used on your turn, before your action.",
    "card_works_alone": "{card} works without being used.",
    "card_needs_target": "{card} must be told which unit or Old One.",
    "card_no_use": "{card} can do nothing there now.",
    "nothing_face_down": "There is no face-down tile at {hex}.",
    "nothing_blighted": "You have no blighted farm at {hex}.",
    "confirm_first": "The moves so far must be played before another can be tried.",
    "undo_nothing": "There is no move to take back.",
    "undo_tile": "That move turned up a tile, so it can't be taken back.",
    "undo_card": "That move showed a card, so it can't be taken back.",
    "undo_display": "That move refilled the display, so it can't be taken back.",
    "undo_revelation": "That move brought a revelation, so it can't be taken back.",
    "undo_redeal": "What is hidden was dealt afresh here, which can't be taken back.",
    "undo_game_over": "That move ended the game, so it can't be taken back.",
}

BAD_INPUT = {
    "bad_option": "{option}: {cause}.",
    "bad_pack": "{faults}",
    "bad_position": "Position, {place}: {cause}.",
    "bad_record": "Record, line {line}: {cause}.",
    "record_move": "Record, line {line}, move {number} ({move}): {cause}",
    "unreadable": "{place}: {cause}.",
}

# The causes of bad input that a player may meet, which the table words in their language.
CAUSES = {
    "not_a_record": "a record starts with {title}, not {found}",
    "too_many_moves": "a record may have at most {limit:,} moves",
    "moves_on_next_lines": "the moves go on the lines after 'moves:'",
    "not_a_header_line": "{found} is not 'key: value', nor after 'moves:'",
    "given_twice": "{key} is given twice",
    "needs_newer_release": "{what} {number} needs a newer release of AuZtralia",
    "format_zero": "formats count from 1",
    "cut_off": "the record ends before its 'moves:' line",
    "player_count": "a game has 1 to {limit} players",
    "board_is_full": "the {board} board has room for {limit} at most",
    "seed_or_start": "the header needs either a seed or a start",
    "key_missing": "the header has no {key}",
    "not_a_number": "{key} should be a number, not {found}",
    "broken_json": "{key} is not a whole JSON object",
    "typographic": "{mark} is full-width or typographic punctuation; type the plain {plain}",
    "no_such_hex": "the {board} board has no hex {found}",
    "no_such_seat": "there is no seat {found}",
    "each_disc_once": "it should list each seat and old_ones once",
    "too_many_pieces": "that makes {count} {what}, and the pack has {limit}",
    "built_twice": "{hex} already has a port or a farm",
    "not_a_track": "{found} doesn't join two neighbouring hexes",
    "laid_twice": "{track} has two tracks",
    "card_twice": "the card {card} is there twice",
    "few_port_sites": "there are too few empty port sites for the ports not yet placed",
    "scenario_seats": "the scenario has seats for {count}",
    "few_unseen": "there are too few unseen tiles of level {level}",
    "no_built_in_pack": "this release has no built-in pack {found}; a newer one may",
    "too_many_characters": "it may have at most {limit} characters",
    "too_many_bytes": "it is over {limit:,} bytes",
    "not_utf8": "line {line} is not UTF-8 text; save the file as UTF-8",
    "no_such_name": "there is no {what} {found}",
}

DECISIONS = {
    "port": "place a port",
    "turn": "choose an action",
    "track": "lay a track",
    "keep": "keep one of the two cards",
    "swap": "keep the card or swap it",
    "discard": "discard from the display",
    "take": "take a card of the display",
    "trade": "import or export",
    "give": "say who gets it",
    "farm": "place a farm",
    "muster": "muster a force",
    "fight": "go on with the combat",
    "hit": "assign damage",
    "scout": "pick a tile to turn up",
    "restore": "pick a farm to restore",
}

_QUOTE_LIMIT = 60
_SUGGESTION_LIMIT = 200  # among more names, finding the nearest would slow a refusal


class Cause(str):
    """A cause in English, which also carries its code and parameters as `why`."""

    why: dict[str, Any]


def coded(english: str, code: str, params: dict[str, Any]) -> Cause:
    made = Cause(english)
    made.why = {"code": code, "params": params}
    return made


def cause_of(code: str, /, **params: Any) -> Cause:
    return coded(CAUSES[code].format_map(params), code, params)


def sentence(code: str, params: dict[str, Any]) -> str:
    worded = dict(params)
    if "card" in worded:
        worded["card"] = "the " + worded["card"].replace("-", " ")
    if "step" in worded:
        worded["step"] = DECISIONS[worded["step"]]
    if "faults" in worded:
        worded["faults"] = "\n".join(worded["faults"])
    if code in BAD_INPUT:
        return BAD_INPUT[code].format_map(worded)
    text = REFUSALS[code].format_map(worded)
    return text[0].upper() + text[1:]


def quoted(value: object) -> str:
    """A user's value as it may stand in a message: short, and with no control characters."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a huge int, or deep nesting
        return "that value"
    return text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "..."


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """The cause for a name that refers to nothing, with the nearest name or the short list."""
    names = list(known)
    near = [] if len(names) > _SUGGESTION_LIMIT else names
    nearest = get_close_matches(str(name)[:_QUOTE_LIMIT], near, n=1)
    params = {
        "what": what,
        "found": quoted(name),
        "nearest": repr(nearest[0]) if nearest else "none",
    }
    english = CAUSES["no_such_name"].format_map(params)
    if nearest:
        english += f" (the nearest is {nearest[0]!r})"
    elif 0 < len(names) <= 12:
        english += f" (there are: {', '.join(names)})"
    return coded(english, "no_such_name", params)
