"""How quick the table is: `scripts/run compiled -m benchmarks.table`.

It times each click that sends a move, until the frame that shows the new board has been drawn,
late in four-player games at one screen. Then it adds up what a first visit downloads.
"""

import os
import statistics
from functools import partial

from playwright.sync_api import BrowserContext, Page, Request, expect

from auztralia import make_bot
from scripts.showroom import clicking, played_to, showroom

FROM_SPACE = 44
CLICKS = 200
PAUSE_MS = 250  # between a move and the next click

_STOPWATCH = """() => {
    window.times = [];
    let clicked = 0;
    addEventListener('click', (event) => (clicked = event.timeStamp), true);
    new MutationObserver(() => {
        const [start, changed] = [clicked, performance.now()];
        const sent = performance.getEntriesByType('resource').findLast(
            (request) => /(moves|fight)$/.test(request.name) && request.startTime >= start);
        const answered = sent?.responseEnd ?? changed;  // the socket can be the quicker
        performance.clearResourceTimings();
        // A message posted in an animation frame is heard once that frame is painted.
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () =>
                times.push([answered - start, changed - answered, performance.now() - changed]);
            channel.port2.postMessage(null);
        });
    }).observe(document.querySelector('.room'), { attributeFilter: ['data-version'] });
}"""


def commit_quietly(page: Page, selector: str) -> None:
    """Playwright's own clicks and waits run scripts in the page, which would be timed as well."""
    timed, target = page.evaluate("times.length"), page.locator(selector).first
    target.hover()
    expect(target).to_be_enabled()
    page.mouse.down()
    page.mouse.up()
    page.wait_for_timeout(PAUSE_MS)
    page.wait_for_function("timed => times.length > timed", arg=timed)


def click_times(context: BrowserContext, seed: int) -> list[list[float]]:
    game, bot = played_to(FROM_SPACE, 4, seed, "easy"), make_bot("easy", seed)
    page = clicking.sit_down(context, game, scenes=True)
    page.evaluate(_STOPWATCH)
    hand = clicking.Hand(page)
    hand.commit = partial(commit_quietly, page)
    while not game.over:
        if page.locator("[data-skip]").is_visible():
            page.keyboard.press("Escape")
        hand.dismiss_report()
        moves = clicking.next_gesture(game, bot)
        hand.play(moves)
        for move in moves:
            game.play(move)
    times: list[list[float]] = page.evaluate("times")
    page.close()
    return times


def first_load(context: BrowserContext) -> tuple[int, int]:
    """The bytes on the wire for the first page, and for that and a game's table."""
    page = context.new_page()
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108

    def so_far() -> int:
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(1000)
        sizes = [request.sizes() for request in requests]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)

    page.goto("/")
    home = so_far()
    page.get_by_role("button", name="Play now").click()
    page.locator("[data-hex]").first.wait_for()
    return home, so_far()


def main() -> None:
    with showroom() as (_, context):
        home, table = first_load(context)
        context.pages[0].close()
        context.add_init_script(clicking.ASSIGN_HITS)
        parts: list[list[float]] = []
        seed = 0
        while len(parts) < CLICKS:
            seed += 100
            parts += click_times(context, seed)
    times = [sum(click) for click in parts]
    answer, script, paint = map(statistics.median, zip(*parts, strict=True))
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"First page: {home / 1000:.0f} KB. With the table: {table / 1000:.0f} KB.")
    print(f"{len(times)} clicks: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms.")
    print(f"Medians: answer {answer:.0f} ms, script {script:.0f}, layout and paint {paint:.0f}.")
    print(f"The machine's load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
