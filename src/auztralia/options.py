"""Private: checking the arguments that callers give."""

import operator
import secrets
from os import PathLike

from auztralia.content.pack import Pack
from auztralia.errors import InputError
from auztralia.text import quoted

MAX_SEED_LENGTH = 200


def seed_text(seed: object) -> str:
    """7 and "7" are one seed. Without a seed, 128 bits come from `secrets`."""
    if seed is None:
        return secrets.token_hex(16)
    if hasattr(seed, "__index__") and not isinstance(seed, bool):
        number = operator.index(seed)
        seed = str(number) if abs(number) < 10**MAX_SEED_LENGTH else "0" * (MAX_SEED_LENGTH + 1)
    if not isinstance(seed, str):
        raise bad_option("seed", f"it should be a whole number or text, not {quoted(seed)}")
    if len(seed) > MAX_SEED_LENGTH:
        raise bad_option("seed", f"it may have at most {MAX_SEED_LENGTH} characters")
    return seed


def bad_option(option: str, cause: str) -> InputError:
    return InputError("bad_option", option=option, cause=cause)


def whole_number(option: str, value: object, low: int, high: int) -> int:
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number = operator.index(value)
        if low <= number <= high:
            return number
    raise bad_option(
        option, f"it should be a whole number from {low} to {high}, not {quoted(value)}"
    )


def name_of(option: str, value: object) -> str:
    if not isinstance(value, str):
        raise bad_option(option, f"it should be a name, not {quoted(value)}")
    return value.strip().lower()


def pack_of(pack: object) -> Pack | None:
    if pack is None or isinstance(pack, Pack):
        return pack
    hint = "; pass load_pack(path)" if isinstance(pack, str | PathLike) else ""
    raise bad_option("pack", f"{quoted(pack)} is not a pack{hint}")
