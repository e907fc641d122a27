"""Spoiling data one key at a time."""

ODD_VALUES = (
    *(None, True, -1, 0, 1, 3, 99, 10**6, 10**5000, 1.5, float("nan")),
    *("", "nonesuch", "E7", "\ud800", "x" * 5000, [], ["nonesuch"], [[]], {}, {"nonesuch": 1}),
)
GONE, DOUBLED, RENAMED = object(), object(), object()


def paths(data, width=2, path=()):
    """The place of every value; of a list, or a table of like things, only the first few."""
    if isinstance(data, dict):
        alike = all(isinstance(value, dict) for value in data.values())
        keys = list(data)[: width if alike else None]
    else:
        keys = range(min(width, len(data))) if isinstance(data, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(data[key], width, (*path, key))


def changed(data, path, value):
    """A copy with one value replaced, or GONE, DOUBLED in its list, or its key RENAMED."""
    data = holder = data.copy()
    for key in path[:-1]:
        holder[key] = holder[key].copy()
        holder = holder[key]
    key = path[-1]
    if value is GONE:
        del holder[key]
    elif value in (DOUBLED, RENAMED) and isinstance(holder, list):
        holder.append(holder[key])
    elif value in (DOUBLED, RENAMED):
        holder["nonesuch"] = holder.pop(key) if value is RENAMED else holder[key]
    else:
        holder[key] = value
    return data


CHANGES = (*ODD_VALUES, GONE, DOUBLED, RENAMED)
