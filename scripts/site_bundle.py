"""Packs the Python that the site runs. web/src/site/bundle.ts runs this inside Pyodide.

A browser would take seconds to compile it at each start, so it is packed as bytecode.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, PACKAGES, OUT = Path("/source"), Path("/packages"), Path("/out")
FILES = OUT / "files"
LEFT_OUT = (
    *(f"auztralia/{name}" for name in ("__main__", "cli/", "envs/", "lab/", "server/")),
    *("pydantic/mypy", "pydantic/v1/"),
)
# Flags that say to use it without looking for its source, and an empty hash of that source.
_BYTECODE_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_answers() -> None:
    """What the first page, the new-game page and the lists of scenarios ask for."""
    from auztralia.routes.encoding import to_json
    from auztralia.routes.games import get_options
    from auztralia.routes.guide import get_built_in_components
    from auztralia.routes.scenarios import list_scenarios

    options = get_options()
    edition = options["edition"]
    answers: dict[str, object] = {
        "/api/ui/options": options,
        f"/api/ui/options?edition={edition}": options,
        "/api/ui/scenarios": list_scenarios(),
        "/api/ui/components": get_built_in_components(),
    }
    for board in options["boards"]:
        address = f"/api/ui/components?board={board}&edition={edition}"
        answers[address] = get_built_in_components(board=board)
    names: dict[bytes, str] = {}
    for text in map(to_json, answers.values()):
        (FILES / names.setdefault(text, f"answer-{len(names)}.json")).write_bytes(text)
    listed = {address: names[to_json(answer)] for address, answer in answers.items()}
    (OUT / "answers.json").write_text(json.dumps(listed), encoding="utf-8")


def write_packages() -> None:
    with ZipFile(FILES / "packages.zip", "w") as packed:
        for root in (SOURCE, PACKAGES):
            for file in sorted(root.rglob("*")):
                name = file.relative_to(root).as_posix()
                if file.is_file() and _is_wanted(name):
                    _add(packed, name, file.read_bytes(), compiled=name.endswith(".py"))


def write_standard_library() -> None:
    """Bytecode is larger than source, so only what the game has imported is compiled."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(library) as source, ZipFile(FILES / "python_stdlib.zip", "w") as packed:
        for name in source.namelist():
            _add(packed, name, source.read(name), compiled=f"{library}/{name}" in used)


def _is_wanted(name: str) -> bool:
    if ".dist-info/" in name:
        return "licen" in name.lower()
    return not (name.startswith(LEFT_OUT) or name.endswith(".pyi") or "__pycache__" in name)


def _add(packed: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    """With no date, so that a file that has not changed is not downloaded again."""
    if compiled:
        code = compile(content, name, "exec", dont_inherit=True)
        name, content = f"{name}c", _BYTECODE_HEADER + marshal.dumps(code)
    packed.writestr(ZipInfo(name), content, ZIP_DEFLATED)


if __name__ == "__main__":
    sys.path[:0] = [str(SOURCE), str(PACKAGES)]
    import_module("auztralia.browser.serving")
    write_answers()
    write_packages()
    write_standard_library()
