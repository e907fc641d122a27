"""Running the server on a port."""

import errno
import gc
import ipaddress
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import platformdirs

from auztralia.server.bodies import MAX_BODY_BYTES
from auztralia.server.errors import CannotServe
from auztralia.server.settings import Settings


class PortInUse(CannotServe):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address[:2], family=family, backlog=2048)
    except UnicodeError:
        raise CannotServe(f"Can't listen on {host}: it is not a host's name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"Port {port} is already in use. Choose another with --port.") from None
        raise CannotServe(f"Can't listen on {host}, port {port}: {error.strerror}.") from None
    # asyncio sets this only on sockets of its own making. Without it a reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def default_database() -> str:
    folder = platformdirs.user_data_path("auztralia", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotServe(f"Can't make the folder {folder}: {error.strerror}.") from None
    return f"sqlite:///{folder / 'games.db'}"


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """Modules are never garbage, so scanning them only slows the start and each later pause."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def serve(
    listener: socket.socket,
    database: str | None,
    ready: Callable[[str], None],
    workers: int = 1,
    hosts: Sequence[str] = (),
) -> None:
    """Serve until stopped. `ready` is given the address once requests to it will be answered."""
    with _kept_for_good():
        import uvicorn
        from uvicorn.supervisors import Multiprocess

        from auztralia.server.app import create_app
        from auztralia.server.store.database import open_database, parse_url

    database = default_database() if database is None else database
    if workers > 1 and parse_url(database).drivername == "sqlite":
        raise CannotServe("SQLite takes one worker. For more, use --database postgresql://...")
    open_database(database).dispose()  # so that it is migrated once, and any fault is told plainly

    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    # A server that the network can reach anyway gains nothing by refusing names.
    settings = Settings(database, tuple(hosts) or (() if address.is_loopback else ("*",)))
    config = uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,  # a game's id is enough to watch it
        server_header=False,
        ws_max_size=MAX_BODY_BYTES,
        timeout_graceful_shutdown=3,
    )
    shown = "127.0.0.1" if address.is_unspecified and address.version == 4 else host
    ready(f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/")
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, [listener]).run()
