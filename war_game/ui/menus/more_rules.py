"""The second page of Rules and variants: the fine print, and the deal number."""

from war_game.setup import face_up_cards_decide
from war_game.storage.settings import Settings
from war_game.ui.kit.blocks import Block, Space
from war_game.ui.kit.routes import Type
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Setting, Switch
from war_game.ui.menus.rules import Columns, RulesAndVariants, section
from war_game.ui.menus.sitting import Sitting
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
            section(_("EXTRAS"), [self.who_wins(), self.deal_number()]),
        ]
        return left, [section(_("ENDINGS"), self.rules("endings"))]

    def who_wins(self) -> Block:
        if not face_up_cards_decide(self.setup.rules):
            hint = _("Not with Automatic War, Underdog or Any tie")
            return Setting("who_wins", _("Who wins?"), hint=hint)
        return Switch(
            "who_wins",
            _("Who wins?"),
            hint=_("A child taps the winning card before it moves"),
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
