"""The two errors that callers see. Each has a code and parameters, so it can be translated."""

from typing import Any, Self

from auztralia.text import Cause, coded, sentence


class _CodedError(ValueError):
    def __init__(self, code: str, /, **params: Any) -> None:
        if isinstance(cause := params.get("cause"), Cause):
            params |= {"cause": str(cause), "why": cause.why}
        super().__init__(sentence(code, params))
        self.code = code
        self.params = params

    def __reduce__(self) -> tuple[Any, ...]:
        return (self._restore, (self.code, self.params))

    @classmethod
    def _restore(cls, code: str, params: dict[str, Any]) -> Self:
        return cls(code, **params)


def as_cause(error: _CodedError, english: str) -> Cause:
    """One error as the cause of another."""
    return coded(english, error.code, error.params)


class IllegalMove(_CodedError):
    """A move or an undo that the rules don't allow now. The game is unchanged.

    It is a ValueError, and `str(error)` gives the reason in English.

    Attributes:
        code: The reason as a short name, for programs. Later releases may add codes.
        params: The values that the reason mentions, by name.

    >>> from auztralia import Game
    >>> try:
    ...     Game(seed=7, edition=3).play("fly away")
    ... except IllegalMove as error:
    ...     print(error.code)
    unknown_move
    """


class InputError(_CodedError):
    """A bad pack, position, record or option.

    It is a ValueError, and `str(error)` gives the place and the cause in English.

    Attributes:
        code: The kind of fault, such as "bad_option", "bad_pack", "bad_position" or "bad_record".
        params: The values that the message mentions, by name.

    >>> from auztralia import Game
    >>> try:
    ...     Game(players=5)
    ... except InputError as error:
    ...     print(error.code, error.params["option"])
    bad_option players
    """
