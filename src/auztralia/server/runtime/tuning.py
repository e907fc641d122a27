"""Every setting that is there for speed or memory, with its reason. None changes an answer.

benchmarks/load.py measures their effect. What a visitor may ask for is in `settings.Limits`.
"""

import gc
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# The database

# The pause between transactions while versions are crowding in. It makes them fewer and fuller.
GATHER_SECONDS = 0.04
# Enough that requests which wait for a locked database leave some threads to those that only read.
DATABASE_THREADS = 32
# Connections to PostgreSQL for a busy moment, beyond the pool's five. The bus has two more, which
# makes ten a worker: PostgreSQL allows 100 in all by default.
SPARE_CONNECTIONS = 3
# Watched games are checked this many to a query, as a database limits a query's parameters.
IDS_A_QUERY = 500
# A backup reads this many rows at a time, so that a large database need not fit in memory.
BACKUP_ROWS = 1000
# A restore writes this many games in a transaction, for which a served SQLite database must wait.
RESTORE_GAMES = 50

# What stays in memory

# A game that is not cached is replayed from its first move.
CACHED_GAMES = 1000
# A game with its own pack shares no board or cards with the others, and may hold many megabytes.
CACHED_WITH_OWN_PACK = 50
# A game in uncharted country has a board of its own, of about 0.7 MB.
CACHED_WITH_OWN_MAP = 250
# Every request is counted against its address, which is slow to parse.
CACHED_ADDRESSES = 4096
# So are its Host and Origin, of which a server has few.
CACHED_SENDERS = 16

# Compression

# A smaller response fits in one packet anyway.
GZIP_FROM_BYTES = 1024
# Higher levels take more time and save little more on JSON.
GZIP_LEVEL = 5
# The answer to a move is the commonest of all, and only a few packets as it is.
UNCOMPRESSED_SUFFIX = "/moves"
# So are a table's changes. A socket compresses only what is longer, such as a whole log, and keeps
# nothing between messages. Browsers send almost nothing, and a small window for that saves memory.
SOCKET_DEFLATE_FROM_BYTES = 16_384
SOCKET_INCOMING_WINDOW_BITS = 10
SOCKET_DEFLATE = {"level": 1}

# Connections

# After a restart, every open page reconnects at once.
LISTEN_BACKLOG = 2048
# Each socket is a file, and the usual limit of 1,024 is too few for a club.
OPEN_FILES = 65_536
# A push service may take seconds to answer, and one slow alert must not hold up the others.
PUSH_THREADS = 4

# The process

# Thinking can wait for a request, or for a browser on the same machine. Long jobs wait for short.
SHORT_JOBS_NICENESS = 1
LONG_JOBS_NICENESS = 4
# Games hold many small objects and make almost no cycles, and a full scan of them stalls every
# request. So full scans are rare.
GC_THRESHOLDS = (20_000, 5, 20_000)
# Python starts a scan when objects made outnumber those freed. In steady play the two are equal, so
# young objects would pile up for one long pause. Scanning them on a timer keeps each pause short.
GC_SECONDS = 0.5
# A thread that is back from the database waits this long for the interpreter, each time it needs
# it. Python's default is 5 ms.
THREAD_SWITCH_SECONDS = 0.0003


@contextmanager
def never_collected() -> Iterator[None]:
    """For imports. Modules are never garbage, so scanning them only wastes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def tune_process() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    threading.Thread(target=_collect_young_objects, daemon=True).start()
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)


def _collect_young_objects() -> None:
    while True:
        time.sleep(GC_SECONDS)
        gc.collect(1)
