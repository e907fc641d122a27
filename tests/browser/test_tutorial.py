"""The guided first game, by keyboard alone."""

from playwright.sync_api import expect

from support.clicking import INSTANT, Hand, true_game
from support.pages import assert_accessible, assert_no_sideways_scroll


class Keyboard:
    """Knows only Tab, the arrows and Enter."""

    def __init__(self, page):
        self.page = page

    def has_focus(self, target):
        return target.evaluate("(element) => element === document.activeElement")

    def press(self, target):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def reach(self, target):
        target = self.page.locator(target) if isinstance(target, str) else target
        expect(target).to_be_enabled()
        for _ in range(120):
            if self.has_focus(target):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never comes to {target}")

    def pick(self, name):
        """Choosing an action puts the focus on the map, and the arrows go on from there."""
        expect(self.page.locator("[data-hex]:focus")).to_have_count(1)
        while (at := self.page.locator(":focus").get_attribute("data-hex")) != name:
            if at[0] != name[0]:
                self.page.keyboard.press("ArrowRight" if at[0] < name[0] else "ArrowLeft")
            else:
                self.page.keyboard.press("ArrowDown" if at[1] < name[1] else "ArrowUp")
        self.page.keyboard.press("Enter")

    def commit(self, target="[data-confirm]"):
        before = Hand(self.page).version()
        self.press(target)
        expect(self.page.locator(".room")).not_to_have_attribute("data-version", before)


def test_the_lessons_lead_through_a_game_that_is_won(server, page):
    page.context.add_init_script(INSTANT)
    keys = Keyboard(page)

    def lesson(name):
        expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", name)
        assert_no_sideways_scroll(page)

    def act(action, *, at=None, option=None):
        keys.press(f"[data-action={action}]")
        if at:
            keys.pick(at)
        if option:
            keys.press(f'[data-option="{option}"]')
        keys.commit()

    def fight_it_out():
        keys.commit("[data-fight=end]")
        keys.press("[data-continue]")

    page.goto("/")
    keys.press(page.get_by_role("button", name="Learn to play"))
    lesson("welcome")
    assert_accessible(page)
    keys.press("[data-lesson] .primary")
    lesson("port")
    keys.reach("[data-hex][tabindex='0']")
    keys.pick("E8")
    keys.commit()
    for name, action, how in [
        ("rail", "rail", {"at": "E6"}),
        ("mine", "mine", {"at": "E6"}),
        ("recruit", "recruit", {"option": "recruit grain-buyer"}),
        ("farm", "farm", {"at": "E7"}),
        ("buy", "buy", {"option": "buy infantry 2"}),
        ("mix", "buy", {"option": "buy car"}),
        ("attack", "attack", {"at": "E5"}),
    ]:
        lesson(name)
        act(action, **how)
    lesson("combat")
    assert_accessible(page)
    fight_it_out()
    lesson("retrieve")
    act("retrieve")
    page.reload()
    lesson("wake")
    act("farm", at="E6")
    act("rail", at="D6")
    for name in ("march", "own"):
        lesson(name)
        keys.press("[data-lesson] .primary")
    expect(page.locator("[data-lesson]")).to_be_hidden()

    while not (game := true_game(server, page)).over:
        legal = game.legal_moves()
        if "fight" in legal:
            fight_it_out()
        elif attack := next((move for move in legal if move.startswith("attack")), None):
            act("attack", at=attack.split()[1])
        elif "mine D6 phosphate" in legal:
            act("mine", at="D6")
        else:
            act("retrieve")
    assert game.result().winners == [0]
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    keys.press(page.get_by_role("link", name="Begin the campaign"))
    expect(page.get_by_text("Scenario 1 of")).to_be_visible()
