"""A match as a record or a position, and back."""

import copyreg
from dataclasses import replace
from typing import Any

from auztralia.content.pack import Pack
from auztralia.engine.dealing import deal
from auztralia.engine.maps import map_of, read_rows
from auztralia.engine.match import Match, Origin
from auztralia.engine.position import read_position, write_position
from auztralia.engine.record import Record, case_proof
from auztralia.errors import IllegalMove, InputError, as_cause
from auztralia.options import bad_option, whole_number
from auztralia.rules import VERSION, ending
from auztralia.schemas.view import ResultView
from auztralia.text import cause_of


def from_position(position: object, pack: Pack | None = None, seed: str | None = None) -> Match:
    return Match(Origin(read_position(position, pack, seed)))


def to_record(match: Match) -> Record:
    origin, moves = match.origin, match.moves()
    kit, objective = origin.state.kit, origin.state.objective
    return Record(
        pack=kit.pack,
        board=kit.board.name,
        players=len(origin.state.players),
        variants=kit.variants,
        objective=None if objective is None else objective.name,
        seed=origin.seed,
        start=write_position(origin.state) if origin.seed is None else None,
        moves=tuple(moves),
        latest=write_position(match.state) if moves else None,
        result=scores_line(ending.result(match.state)) if match.over else None,
        earlier=origin.earlier,
        map=None if (rows := map_of(kit)) is None else {"rows": rows},
    )


def from_record(record: Record, moves: int | None = None) -> Match:
    """The match in a record, or as it stood after its first `moves` moves.

    If older rules made the record and its moves now lead elsewhere, it opens at its last position.
    """
    if moves is not None:
        count = whole_number("moves", moves, 0, len(record.moves))
        record = replace(record, moves=record.moves[:count], latest=None)
    if record.rules > VERSION:
        cause = cause_of("needs_newer_release", what="rules version", number=record.rules)
        raise InputError("bad_record", line=record.lines.get("rules", 1), cause=cause)
    if record.rules == VERSION or record.latest is None:
        return _replayed(record)
    return replayed_or_resumed(record)


def replayed_or_resumed(record: Record) -> Match:
    """The replayed match if its moves still lead to `latest`, or else one that begins there."""
    try:
        match = _replayed(record)
    except InputError:
        return _at_last_position(record)
    reached = write_position(match.state)
    if reached == record.latest:
        return match
    saved = _at_last_position(record)  # the same position may have been written differently
    return match if reached == write_position(saved.state) else saved


def _at_last_position(record: Record) -> Match:
    earlier = {
        "rules": record.rules,
        "seed": None if record.seed is None else case_proof(record.seed),
        "start": record.start,
        "moves": [move.lower() for move in record.moves],
        "earlier": record.earlier,
    }
    try:
        return Match(Origin(read_position(record.latest, record.pack, None), None, earlier))
    except InputError as error:
        raise _in_record(record, "latest", error) from None


def _replayed(record: Record) -> Match:
    try:
        match = _at_start(record)
    except InputError as error:
        key = error.params.get("option", "variants" if record.start is None else "start")
        raise _in_record(record, key, error) from None
    for number, move in enumerate(record.moves, 1):
        try:
            match.replay(move)
        except IllegalMove as error:
            place = {"line": record.lines.get(number, 1), "number": number}
            cause = as_cause(error, str(error))
            raise InputError("record_move", **place, move=move[:60], cause=cause) from None
    return match


def _at_start(record: Record) -> Match:
    rows = None if record.map is None else read_rows(record.map.get("rows"))
    if record.start is None:
        options = (record.board, record.variants, record.objective, record.pack)
        return deal(record.players, record.seed, *options, rows=rows)
    state = read_position(record.start, record.pack, None)
    for key, written, found in [
        ("players", record.players, len(state.players)),
        ("board", record.board, state.kit.board.name),
        ("variants", ", ".join(record.variants), ", ".join(state.kit.variants)),
        ("objective", record.objective, state.objective.name if state.objective else None),
    ]:
        if written != found:
            raise bad_option(key, f"the start position has {found or 'none'}")
    if rows is not None and list(rows) != map_of(state.kit):
        raise bad_option("map", "the start position has another")
    return Match(Origin(state, None, record.earlier))


def _in_record(record: Record, key: str, error: InputError) -> InputError:
    cause = as_cause(error, str(error).rstrip("."))
    return InputError("bad_record", line=record.lines.get(key, 1), cause=cause)


def scores_line(result: ResultView) -> str:
    return f"{' '.join(map(str, result['scores']))}, old ones {result['old_ones']}"


def _pickled(match: Match) -> tuple[Any, ...]:
    return from_record, (replace(to_record(match), latest=None),)


copyreg.pickle(Match, _pickled)
