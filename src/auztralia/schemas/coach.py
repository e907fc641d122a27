"""What the coach says, as data. The client makes a sentence of each reason."""

from typing import Literal

from typing_extensions import TypedDict

ReasonCode = Literal[
    # Why a gesture is advised.
    "objective",
    "goal_count",
    "goal_nearer",
    "port_near_mine",
    "port_site",
    "rail_to_mine",
    "rail_towards_mine",
    "rail_to_farmland",
    "rail_towards_old_one",
    "rail_onward",
    "mine_points",
    "mine_gold",
    "mine_fuel",
    "nears_port",
    "nears_farm",
    "buy_new_kind",
    "buy_reserve",
    "unit_hits",
    "attack_for_mine",
    "attack_sleeper",
    "attack_for_points",
    "attack_odds",
    "card_scores",
    "card_fights",
    "card_once",
    "card_lasts",
    "card_search",
    "card_discard",
    "card_enough",
    "trade_for_rail",
    "trade_for_gold",
    "trade_stock",
    "farm_for_card",
    "farm_for_points",
    "farm_enough",
    "retrieve_no_cubes",
    "retrieve_surcharges",
    "retrieve_to_wait",
    "use_card",
    "scout",
    "restore",
    "pick_best",
    "give_self",
    "give_partner",
    "fight_safely",
    "fight_for_port",
    "fight_on",
    "risk_of_loss",
    "risk_of_madness",
    "stalemate",
    "hit_survives",
    "hit_lost_anyway",
    "hit_least_missed",
    "strike",
    "mend",
    "cover",
    "preview",
    # What was wrong with one.
    "retrieve_early",
    "paid_surcharge",
    "hit_destroyed",
    "withdrew_early",
    "port_falls_more",
    "fewer_farms",
    "fewer_kills",
    "less_mined",
    "less_from_cards",
    "objective_missed",
    "more_face_down",
    "smaller_army",
    "less_gold",
    "worse_scores",
    # Why a game was won or lost.
    "won",
    "won_together",
    "lost_to_old_ones",
    "lost_to_rival",
    "lost_together",
    "lost_by_fall",
    "port_fell",
    "best_source",
    "rival_source",
    "left_face_down",
    "left_standing",
    "left_blighted",
    "objective_decided",
    "objective_would_have_won",
    "chance_fell",
    "chance_rose",
    # What chance brought in a turn.
    "combat_went",
    "turned_up",
    "only_harmless",
    "farms_blighted",
    "face_down_worth",
]


class Reason(TypedDict):
    code: ReasonCode
    # unit, old_one, card, resource, farm and objective are ids. A chance is in percent.
    params: dict[str, str | int]


class Hint(TypedDict):
    moves: list[str]  # one gesture: it stops at anything hidden, and at another seat's decision
    reasons: list[Reason]


class Projection(TypedDict):
    """How a game should end, if every seat plays on as well as the normal bot."""

    scores: list[int]
    old_ones: int
    chances: list[float]  # that each seat wins
