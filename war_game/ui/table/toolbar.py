"""The row of round buttons in the table's top right corner."""

from functools import partial

from pygame import FRect

from war_game.rules.options import has_choices
from war_game.ui.device.narrator import Narrator
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Row, Space, Text
from war_game.ui.kit.buttons import IconButton
from war_game.ui.kit.routes import Go
from war_game.ui.kit.widgets import OnPress
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.words import terms
from war_game.ui.words.language import _

SIZE, MARGIN = 46, 14  # a button's width, and the gap at the table's edge


def toolbar(area: FRect, dealer: Dealer, narrator: Narrator) -> list[Block]:
    """The toolbar's buttons. The speed controls appear only during autoplay or a skip."""
    autoplay = dealer.autoplay
    automatic = autoplay.on or dealer.playback.skipping
    tools = autoplay_tools(dealer) if automatic else manual_tools(dealer, narrator)
    tools += [tool("auto", _("Autoplay"), autoplay.toggle, "forward", "G", autoplay.on)]
    tools += [tool("pause", _("Pause"), Go.PAUSE, "pause", _("Esc"))]
    return place_tools(tools, area)


def place_tools(tools: list[Block], area: FRect) -> list[Block]:
    bar = FRect(area.x, area.y + 8, area.w - MARGIN, SIZE)
    return list(Row([Space(), *tools], gap=6).place(bar))


def manual_tools(dealer: Dealer, narrator: Narrator) -> list[Block]:
    """The tools for manual play: the speed unless it is normal, Hint, and Say it again."""
    tools = [speed_label(dealer)] if dealer.autoplay.speed != 1 else []
    if dealer.people_in and has_choices(dealer.match.setup.rules):
        hint = dealer.hint if dealer.may_hint else None
        tools += [tool("hint", _("Hint"), hint, "hint", "H")]
    if narrator.on:
        tools += [tool("repeat", _("Say it again"), narrator.repeat, "speaker")]
    return tools


def autoplay_tools(dealer: Dealer) -> list[Block]:
    """The tools for autoplay: Choose for me, Skip, and the speed between Slower and Faster."""
    autoplay, playback = dealer.autoplay, dealer.playback

    def speed(id: str, label: str, icon: str, by: int) -> Block:
        at_the_end = autoplay.next_speed(by) == autoplay.speed
        return tool(id, label, None if at_the_end else partial(autoplay.change_speed, by), icon)

    label, goal = _("Choose for me"), _("Next war") if dealer.people_in else _("Skip to end")
    choose = tool("delegate", label, autoplay.toggle_choosing, "wand", "C", autoplay.chooses)
    skip = dealer.toggle_skip if playback.can_skip else None
    return [
        *([choose] if autoplay.can_choose else []),
        tool("skip", goal, skip, "skip", "T", playback.skipping),
        speed("slower", _("Slower"), "minus", -1),
        speed_label(dealer),
        speed("faster", _("Faster"), "plus", 1),
    ]


def speed_label(dealer: Dealer) -> Block:
    return Text(terms.speed(dealer.autoplay.speed), styles.SMALL_LABEL, width=42)


def tool(id: str, label: str, press: OnPress, icon: str, key: str = "", lit: bool = False) -> Block:
    return IconButton(id, label, press, icon=icon, key=key, lit=lit, width=SIZE, height=SIZE)
