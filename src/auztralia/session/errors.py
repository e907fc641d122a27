"""Every refusal that a session makes itself. The engine's pass through with their own codes."""

from typing import Any, ClassVar

from auztralia.session.schemas import Problem

# code: (HTTP status, English message, whose fields are the parameters)
SESSION_ERRORS: dict[str, tuple[int, str]] = {
    "bad_token": (401, "That token holds no seat in this game."),
    "no_token": (401, "Only a player can do that. Send your seat's token."),
    "bad_invitation": (403, "That invitation is not, or is no longer, this game's."),
    "game_finished": (403, "The game is over."),
    "game_shared": (403, "Another player has a seat in this game, so you can't delete it."),
    "game_too_long": (403, "A game on a server may have at most {limit} moves."),
    "game_unfinished": (403, "That stays hidden until the game is over."),
    "needs_every_seat": (403, "Only someone who holds every player's seat can do that."),
    "not_your_decision": (403, "It is not your decision now."),
    "not_your_seat": (403, "That seat is not yours."),
    "no_such_game": (404, "There is no such game on this server."),
    "no_such_scenario": (404, "There is no such scenario or puzzle."),
    "no_such_seat": (404, "The game has no such seat."),
    "no_such_step": (404, "The game has no step {step}."),
    "already_asking": (409, "The players have another request to answer first."),
    "colour_taken": (409, "Another player has that colour."),
    "no_key_lost": (409, "Only the seat of a player who is away can be invited to again."),
    "not_asking": (409, "There is no such request to answer."),
    "not_online": (409, "This game began without an invitation, so it is played at one screen."),
    "not_waiting_for_seat": (409, "The game is not waiting for that player."),
    "other_rematch": (
        409,
        "Another player began a rematch first, with the other kind of deal.",
    ),
    "player_not_absent": (409, "Give that player another {seconds} seconds."),
    "rematch_begun": (409, "A rematch has begun, so this game's result stands."),
    "rules_changed": (409, "That part of the game was played under earlier rules."),
    "seat_taken": (409, "That seat is taken."),
    "stale_version": (409, "The game has moved on, to version {version}."),
    "bad_message": (422, "A message needs 1 to {limit} characters."),
    "bad_name": (422, "A name needs 1 to {limit} characters, on one line."),
    "bad_request": (422, "The request is not valid: {place}: {cause}."),
    "moves_past_reveal": (422, "Something hidden is shown before the last of these moves."),
    "moves_past_turn": (422, "The last of these moves would be another player's decision."),
    "no_deal": (422, "This game began from its own position or pack, so it has no deal to share."),
    "no_such_bot": (422, "There is no bot called {bot}. Choose from: {choices}."),
    "not_a_puzzle": (422, "Only a puzzle has an answer."),
    "not_for_scenario": (422, "The review judges by points, and a scenario has its own goal."),
    "nothing_to_take_back": (422, "You have no move to take back."),
    "other_player_moved": (422, "Another player has moved since."),
}


class Refusal(Exception):
    """A request that is turned down. It has changed nothing."""

    errors: ClassVar = SESSION_ERRORS

    def __init__(self, code: str, **params: Any) -> None:
        self.status, message = self.errors[code]
        self.code = code
        self.params = params
        super().__init__(message.format(**params))

    @property
    def problem(self) -> Problem:
        return {"code": self.code, "params": self.params, "message": str(self)}
