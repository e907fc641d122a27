"""How the report writes names and numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite

from auztralia.bots.weights import built_in_weights, is_fitted
from auztralia.content.fields import ANY_LANGUAGE
from auztralia.lab.bot_loading import FITTED
from auztralia.lab.intervals import Estimate, Ratio
from auztralia.lab.plan import LETTERS, Plan
from auztralia.rules.kit import Kit


@dataclass(frozen=True)
class Scale:
    estimate: Callable[[Ratio], Estimate | None]
    factor: int
    digits: int
    unit: str = ""
    signed: bool = False

    def number(self, value: float, *, signed: bool = False) -> str:
        rounded = round(value * self.factor, self.digits) + 0.0  # never "-0"
        sign = "+" if (signed or self.signed) and rounded else ""
        return f"{rounded:{sign}.{self.digits}f}".replace("-", "−")

    def text(self, value: float) -> str:
        return self.number(value) + self.unit

    def interval(self, estimate: Estimate, *, signed: bool = False) -> str:
        if not isfinite(estimate.high):
            return "one deal"
        low, high = (self.number(end, signed=signed) for end in (estimate.low, estimate.high))
        return f"{low} to {high}"

    def with_interval(self, estimate: Estimate) -> str:
        return f"{self.text(estimate.value)} ({self.interval(estimate)})"


SHARE = Scale(Ratio.share, 100, 0, "%")
POINTS = Scale(Ratio.amount, 1, 1)
RATE = Scale(Ratio.amount, 1, 2)
MARGIN = Scale(Ratio.mean, 1, 1, signed=True)


def label(kit: Kit, table: str, name: str) -> str:
    """The pack's own name for an entry, or else its key as words."""
    given: dict[str, str] = getattr(kit.spec.names, table).get(name, {})
    return given.get("en") or given.get(ANY_LANGUAGE) or name.replace("-", " ").capitalize()


def seat_label(name: str) -> str:
    return f"Seat {name.removeprefix('p')}"


def setup_title(plan: Plan, index: int) -> str:
    setup = plan.setups[index]
    kit = setup.kit
    variants = [label(kit, "variants", name) for name in setup.variants]
    # A pack that extends another may keep its name.
    namesakes = {s.pack for s in plan.setups if s.kit.spec.name == kit.spec.name}
    mark = f" {setup.pack.digest[:6]}" if len(namesakes) > 1 else ""
    pack = f"edition {setup.edition}" if setup.edition else f"{kit.spec.name} pack{mark}"
    title = f"{label(kit, 'boards', setup.board)} board, {pack}, "
    title += " + ".join(variants) or "no variant"
    return f"{LETTERS[index]}: {title}" if len(plan.setups) > 1 else title


def not_fitted(plan: Plan, index: int) -> str:
    """A warning if the setup's bots use weights that were fitted to another pack; else empty."""
    pack = plan.setups[index].pack
    weights = plan.weights or built_in_weights(pack, plan.setups[index].board)
    if is_fitted(weights, pack) or not set(plan.bots) & set(FITTED):
        return ""
    return (
        "The bots were not fitted to this pack, so the figures show their habits as much as the"
        " pack. Run `auztralia fit` on it, and give its file to `--weights`."
    )


def some(names: list[str], most: int = 4) -> str:
    more = len(names) - most
    return "; ".join(names[:most]) + (f"; and {more} more" if more > 0 else "")
