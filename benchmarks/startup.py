"""How long `./play` takes to serve the first page: in a fresh clone, then on later starts.

Run it as `python3 benchmarks/startup.py`. It clones the last commit and empties the download
caches of pip, uv and npm for that clone, so the first figure depends on the network.
"""

import os
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LATER_STARTS = 5


def fetch(port: int, path: str) -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", path, headers={"Accept": "text/html, */*"})
        response = connection.getresponse()
        if response.status != 200:
            sys.exit(f"{path} answered {response.status}.")
        return response.read()
    finally:
        connection.close()


def serves_first_page(port: int) -> bool:
    try:
        page = fetch(port, "/").decode()
    except ConnectionError:
        return False
    for asset in re.findall(r'(?:src|href)="(/assets/[^"]+)"', page):
        fetch(port, asset)
    return True


def time_start(scratch: Path) -> float:
    """Seconds from typing the command until the page, its scripts and its styles have arrived."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    caches = ("PIP_CACHE_DIR", "UV_CACHE_DIR", "npm_config_cache")
    environment = os.environ | {name: str(scratch / name) for name in caches}
    environment["AUZTRALIA_PURE"] = "1"  # or the background build would outlive the clone
    database = f"sqlite:///{scratch / 'games.sqlite'}"
    command = [str(scratch / "clone/play"), "serve", "--port", str(port), "--database", database]
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            while not serves_first_page(port):
                if server.poll() is not None:
                    sys.exit(f"./play ended with status {server.returncode}.")
                time.sleep(0.02)
            return time.perf_counter() - started
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "clone"], check=True)
        first = time_start(scratch)
        later = [time_start(scratch) for _ in range(LATER_STARTS)]
    print(f"Fresh clone   {first:5.1f} s  (target 60 s)")
    print(
        f"Later starts  {statistics.median(later):5.1f} s  (target 3 s; worst {max(later):.1f} s)"
    )


if __name__ == "__main__":
    main()
