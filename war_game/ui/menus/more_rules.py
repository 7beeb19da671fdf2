"""The second page of Rules and variants: the fine print, and the deal number."""

from war_game.setup import can_quiz
from war_game.storage.settings import Settings
from war_game.ui.kit.blocks import Block, Space
from war_game.ui.kit.routes import Type
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Setting, Switch
from war_game.ui.menus.rules import Columns, RulesAndVariants, section
from war_game.ui.menus.sitting import Sitting
from war_game.ui.words import setups
from war_game.ui.words.language import _


class MoreRules(RulesAndVariants):
    def __init__(self, stage: Stage, settings: Settings, sitting: Sitting) -> None:
        super().__init__(stage, settings)
        self.sitting, self.focus = sitting, "deck"

    def heading(self) -> str:
        return _("More rules")

    def columns(self) -> Columns:
        left = [
            section(_("CARDS AND WARS"), self.rules("cards")),
            Space(),
            self.who_wins(),
            Space(height=8),
            self.deal_number(),
        ]
        return left, [section(_("ENDINGS"), [*self.rules("endings"), self.until_person_out()])]

    def until_person_out(self) -> Block:
        return Switch(
            "until_person_out",
            _("Stop when a person is out"),
            hint=_("Play goes on when it is only a rival"),
            value=self.setup.until_person_out,
            change=lambda on: self.change(until_person_out=on),
        )

    def who_wins(self) -> Block:
        if not can_quiz(self.setup.rules):
            hint = _("Not with Automatic War, Underdog, Any tie or hands")
            return Setting("who_wins", _("Who wins?"), hint=hint)
        return Switch(
            "who_wins",
            setups.quiz(self.setup.rules),
            hint=_("A child answers before the cards move"),
            value=self.setup.who_wins,
            change=lambda on: self.change(who_wins=on),
        )

    def deal_number(self) -> Block:
        digits = "" if self.sitting.next_deal is None else str(self.sitting.next_deal)
        ask = Type(_("Deal number, or nothing for a random one"), "number", digits, self.set_deal)
        hint = _("Choose a number to play a deal again")
        return Setting("deal", _("Deal number"), ask, hint=hint, shown=digits or _("Random"))

    def set_deal(self, digits: str) -> None:
        self.sitting.next_deal = int(digits) if digits else None
