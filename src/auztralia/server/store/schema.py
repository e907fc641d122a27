"""The tables. A change here needs a migration, a new `REVISION` and a new test fixture."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "0001"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("source", Text, nullable=False),
    Column("seed_chosen", Boolean, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("bot_to_move", Boolean, nullable=False, index=True),
    Column("standing", JSON, nullable=False),
    # The latest position, to go on from if a later release's rules refuse one of the moves.
    Column("position", JSON, nullable=False),
)

# A game's record with no moves. It may hold a whole pack, so it stays out of the busy row.
origins = Table(
    "origins",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("record", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("human", Boolean, nullable=False),
    Column("token_hash", Text),
)

# Only ever added to. A version keeps the first `keep` steps of the last one and adds `moves`.
changes = Table(
    "changes",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("keep", Integer, nullable=False),
    Column("moves", Text, nullable=False),  # one a line
    Column("made", BigInteger, nullable=False),
)
