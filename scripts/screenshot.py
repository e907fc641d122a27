"""Remakes the READMEs' pictures: `.venv/bin/python -m scripts.screenshot`."""

from scripts.project import ROOT
from scripts.showroom import clicking, played_to, showroom

PICTURES = {
    "table.jpg": ("en-AU", ("Ada", "Ben", "Cleo")),
    "table.zh.jpg": ("zh-CN", ("小艾", "阿本", "可可")),
}


def main() -> None:
    game = played_to(space=31, players=3, seed=4)
    for file, (locale, names) in PICTURES.items():
        with showroom(locale) as (_, context):
            page = clicking.sit_down(context, game, names=names)
            page.wait_for_timeout(4000)  # for the fonts, and the danger on the map
            page.screenshot(path=ROOT / "docs" / file, quality=86)


if __name__ == "__main__":
    main()
