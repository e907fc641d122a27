"""What the load and fault runs share: a real server on loopback, and a light client for it."""

import argparse
import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from uuid import uuid4

import psutil

sys.path.append(str(Path(__file__).parents[1]))

from scripts.postgresql import Cluster

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 120
CONNECTIONS = 32  # kept open, as by a proxy


def add_database_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--workers", type=int, help="by default 1 on SQLite, and 2 on PostgreSQL")


class Server:
    """`python` runs another installation, which must not see this process's compiled copy."""

    def __init__(
        self, database: str, workers: int, log: Path, python: list[str] | None = None
    ) -> None:
        self.python = python
        self.database = database
        self.log = log
        self._workers = workers
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port: int = probe.getsockname()[1]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        options = ["--port", str(self.port), "--workers", str(self._workers)]
        settings = {"AUZTRALIA_DATABASE": self.database, "AUZTRALIA_PUSH_SERVICES": ""}
        environment = os.environ | settings
        if self.python:
            environment.pop("PYTHONPATH", None)
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [*(self.python or [sys.executable]), "-m", "auztralia", "serve", *options],
                env=environment,
                stdout=log,
                stderr=log,
            )

    def family(self) -> list[psutil.Process]:
        if self._process.poll() is not None:
            return []
        head = psutil.Process(self._process.pid)
        return [head, *head.children(recursive=True)]

    def workers(self) -> list[psutil.Process]:
        """The processes that answer requests."""
        head, *_ = self.family()
        if self._workers == 1:
            return [head]
        found = []
        for child in head.children():
            with suppress(psutil.NoSuchProcess):
                if "--multiprocessing-fork" in child.cmdline():
                    found.append(child)
        return found

    def kill(self) -> None:
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.family())

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.family()) / 1e6

    async def ready(self) -> None:
        deadline, client = time.monotonic() + PATIENCE_SECONDS, Client(self.port)
        while time.monotonic() < deadline and self.family():
            with suppress(OSError):
                if (await client.call("GET", "/api/health"))[0] == 200:
                    client.close()
                    return
            await asyncio.sleep(0.05)
        raise SystemExit(f"The server did not start:\n{self.log.read_text()}")


class Rig:
    """Makes servers, each with an empty database of the chosen kind."""

    def __init__(self, options: argparse.Namespace, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._folder = Path(cleanup.enter_context(TemporaryDirectory()))
        shared = options.database == "postgresql"
        self.cluster = cleanup.enter_context(Cluster()) if shared else None
        self.workers: int = options.workers or (2 if shared else 1)

    def server(self, name: str) -> Server:
        url = f"sqlite:///{self._folder / name}.db"
        if self.cluster:
            url = self._cleanup.enter_context(self.cluster.database())
        return Server(url, self.workers, self._folder / f"{name}.log")

    def other_server(self, python: list[str]) -> Server:
        """Another installation's, with one worker on SQLite."""
        return Server(f"sqlite:///{self._folder}/other.db", 1, self._folder / "other.log", python)


@contextmanager
def rig(options: argparse.Namespace) -> Iterator[Rig]:
    with ExitStack() as cleanup:
        yield Rig(options, cleanup)


class Client:
    """Just enough HTTP: a full client would take more of the machine than the server does."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._free = asyncio.Semaphore(CONNECTIONS)
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def call(
        self, method: str, path: str, token: str = "", body: Any = None, *, as_page: bool = False
    ) -> tuple[int, bytes]:
        """The status and the body as sent, or OSError if no whole answer came."""
        content = b"" if body is None else json.dumps(body).encode()
        head = [f"{method} {path} HTTP/1.1", f"Host: {LOOPBACK}", f"Content-Length: {len(content)}"]
        head += ["Content-Type: application/json"]
        head += [f"Authorization: Bearer {token}"] * bool(token)
        if as_page:
            head += ["Accept-Encoding: gzip", f"Idempotency-Key: {uuid4()}"]
        async with self._free:
            return await self._exchange("\r\n".join([*head, "", ""]).encode() + content)

    async def _exchange(self, request: bytes) -> tuple[int, bytes]:
        reader, writer = await self._connection()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                writer.write(request)
                reply = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(reply.partition(b"content-length:")[2].split()[0])
                answer = int(reply.split()[1]), await reader.readexactly(length)
        except (EOFError, RuntimeError, OSError) as error:
            writer.close()
            raise ConnectionError from error
        self._idle.append((reader, writer, time.monotonic()))
        return answer

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer, since = self._idle.pop(0)
            if time.monotonic() < since + 2 and not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection(LOOPBACK, self._port)
