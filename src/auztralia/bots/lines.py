"""Playing ahead in one sampled world: the player's turns and the Old Ones', the rivals standing by.

The player's own attacks count at their expected worth and draw no cards. So two lines in one
world meet the same marches, and few worlds are needed to tell which is better.
"""

from auztralia.bots import easy, tactics
from auztralia.bots.judge import Judge
from auztralia.bots.plan import Plan, alone, best_of
from auztralia.bots.plans import HASTY, appraise, plans_for
from auztralia.rules import flow, prompts
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.rules.terms import NONE, OLD_ONES


def worth_of_line(judge: Judge, world: State, moves: list[str], horizon: int) -> float:
    """After these moves, and then the best-looking plans until the disc reaches the horizon."""
    plan, luck, end = appraise(judge, alone(world), moves), 0.0, world.kit.end
    while True:
        luck += plan.luck
        space = plan.after.players[judge.seat].space
        stops = horizon <= space < end
        state = _marched(with_ports(plan.after), judge.seat, horizon - 1 if stops else space)
        if state.prompt is prompts.OVER:
            return luck + judge.final_value(state)
        if stops:
            return luck + judge.value(state)
        plan = best_of(plans_for(judge, state, HASTY))


def with_ports(state: State) -> State:
    """With any port that is still to place, placed."""
    while state.prompt is prompts.PORT:
        state = state.copy()
        flow.play(state, easy.choose(state, flow.legal_moves(state)))
    return state


def _marched(after: State, seat: int, until: int) -> State:
    """The Old Ones take their turns up to that space, and the player defends the port."""
    if after.old_ones_space >= until:
        return after
    state = after.copy()
    player = state.players[seat]
    space, player.space = player.space, until
    state.order, state.prompt = [OLD_ONES, seat], prompts.BETWEEN_TURNS
    flow.run_on(state)
    while isinstance(state.prompt, Combat):
        flow.play(state, tactics.choose(state, state.prompt, flow.legal_moves(state)))
    player.space, state.order = space, [seat]
    return state


def worth_of_combat(judge: Judge, world: State, move: str) -> float:
    """After this move, and the rest of the combat by rules of thumb."""
    state = world.copy()
    flow.apply(state, move)
    while isinstance(state.prompt, Combat):
        flow.apply(state, tactics.choose(state, state.prompt, flow.legal_moves(state)))
    ended = state.fallen != NONE or state.old_ones_space >= state.kit.end
    return judge.final_value(state) if ended else judge.value(state)


class Branch:
    def __init__(self, root: int, plan: Plan, luck: float) -> None:
        self.root = root
        self.state = plan.after
        self.value = luck + plan.value
        self.luck = luck + plan.luck


def beam(judge: Judge, roots: list[Plan], horizon: int, width: int) -> list[Branch]:
    """While the Old Ones sleep, little is left to luck: on each space of the time track, the
    `width` best positions are played on. Returns those that reach the horizon."""
    spaces: dict[int, list[Branch]] = {}
    for index in range(len(roots)):
        branch = Branch(index, roots[index], 0.0)
        branch.state = with_ports(branch.state)
        _file(judge, spaces, branch, horizon)
    while min(spaces) < horizon:
        branches = spaces.pop(min(spaces))
        order = sorted([(-branches[index].value, index) for index in range(len(branches))])
        seen: list[float] = []
        for _, index in order:
            branch = branches[index]
            # Equal values mean the same actions in another order.
            if len(seen) < width and branch.value not in seen:
                seen.append(branch.value)
                for plan in plans_for(judge, branch.state, HASTY):
                    _file(judge, spaces, Branch(branch.root, plan, branch.luck), horizon)
    return spaces[horizon]


def _file(judge: Judge, spaces: dict[int, list[Branch]], branch: Branch, horizon: int) -> None:
    spaces.setdefault(min(horizon, branch.state.players[judge.seat].space), []).append(branch)
