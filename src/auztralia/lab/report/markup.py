"""Building the page as a tree, so that no text can ever be read as markup."""

from collections.abc import Iterable
from typing import TypeAlias
from xml.etree.ElementTree import Element

Content: TypeAlias = "Element | str | Iterable[Content] | None"


def tag(selector: str, /, *content: Content, **attributes: object) -> Element:
    """`tag("p.note.wide", ..., aria_label=...)` is `<p class="note wide" aria-label=...>`."""
    kind, *classes = selector.split(".")
    element = Element(kind, {key.replace("_", "-"): str(v) for key, v in attributes.items()})
    if any(classes):
        element.set("class", " ".join(filter(None, classes)))
    _fill(element, content)
    return element


def prose(text: str) -> list[Content]:
    """The report's own sentences, with `keys` in backticks. Never a user's text."""
    return [tag("code", part) if index % 2 else part for index, part in enumerate(text.split("`"))]


def _fill(element: Element, content: Content) -> None:
    if isinstance(content, Element):
        element.append(content)
    elif isinstance(content, str):
        if len(element):
            element[-1].tail = (element[-1].tail or "") + content
        else:
            element.text = (element.text or "") + content
    elif content is not None:
        for part in content:
            _fill(element, part)
