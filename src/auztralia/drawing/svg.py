"""Writing SVG. Styles are attributes, since a notebook may put the picture inside its own page."""

from html import escape

# These are the table's colours.
PAPER, PAPER_LIGHT, PAPER_EDGE = "#f3e9d0", "#fbf5e4", "#b9a578"
INK, INK_SOFT, BRASS, BAIZE, DANGER = "#2a2118", "#5c4d3a", "#c9a24d", "#1c302a", "#9c2a1c"
VIOLET, VIOLET_DARK, VIOLET_LIGHT, ICHOR = "#6d2f96", "#2b123f", "#d9b3f5", "#d5f07a"
# A fill, and an ink that is legible on it.
SEATS = [("#bd3526", "#fff"), ("#173a70", "#fff"), ("#f6c638", INK), ("#3ba88a", "#10201b")]
GOODS = {
    "gold": ("#f2c23e", INK),
    "coal": ("#26242a", "#fff"),
    "iron": ("#a9bccb", INK),
    "phosphate": ("#fffdf6", INK),
    "vp": ("#1f6a5a", "#fff"),
}
_GOOD_SHAPES = {
    "gold": "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    "coal": "M-7-2l4-5h7l3.5 6l-3 8h-9z",
    "iron": "M-5.5-6h11l2.5 12h-16z",
    "phosphate": "M0-8.5l8 8.5l-8 8.5l-8-8.5z",
    "vp": "M-6.5-7h13v9l-6.5 6l-6.5-6z",
}


def element(kind: str, /, *children: str, **attributes: object) -> str:
    """The children are markup. Words go through `text` or `tooltip`, which escape them."""
    pairs = "".join(f' {key.replace("_", "-")}="{_value(v)}"' for key, v in attributes.items())
    return f"<{kind}{pairs}>{''.join(children)}</{kind}>"


def text(words: object, x: float, y: float, size: float, fill: str, **more: object) -> str:
    return element("text", _escaped(words), x=x, y=y, font_size=size, fill=fill, **more)


def label(words: object, x: float, y: float, size: float, fill: str) -> str:
    """Bold, and centred on a point."""
    return text(words, x, y + 0.35 * size, size, fill, text_anchor="middle", font_weight=700)


def tooltip(words: str) -> str:
    return element("title", _escaped(words))


def placed(x: float, y: float, *children: str, scale: float = 1) -> str:
    return element("g", *children, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3g})")


def counter(good: str, amount: int) -> str:
    fill, ink = GOODS[good]
    shape = element("path", d=_GOOD_SHAPES[good], fill=fill, stroke=INK, stroke_width=0.8)
    return shape + label(amount, 0, 0, 9 if amount < 100 else 6, ink) + tooltip(f"{amount} {good}")


def disc(seat: int | None, radius: float) -> str:
    fill, ink = (VIOLET, ICHOR) if seat is None else SEATS[seat]
    rim = element("circle", r=radius, fill=fill, stroke=INK)
    if seat is not None:
        return rim + label(seat, 0, 0, 1.25 * radius, ink)
    eye = element("ellipse", rx=0.65 * radius, ry=0.38 * radius, fill=ink)
    return rim + eye + element("ellipse", rx=0.14 * radius, ry=0.36 * radius, fill=VIOLET_DARK)


def _value(value: object) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else _escaped(value)


def _escaped(words: object) -> str:
    """XML has no way to write some characters."""
    return escape("".join(c if c.isprintable() else " " for c in str(words)))
