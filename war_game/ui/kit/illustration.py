"""A picture made of cards, for a lesson or a preview."""

from dataclasses import dataclass

from war_game.rules.cards import card
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.pose import CARD_ASPECT, Pose
from war_game.ui.kit.stage import Stage

CARD_STEP, FAN_STEP = 0.34, 1.16  # card widths to the next card of a fan, and to the next fan


@dataclass(eq=False)
class Illustration(Block):
    """A row of fans of cards, as large as fits, written in `cards` as in "7H- # KD* | 7S".

    "|" separates one fan from the next, and "#" is a card's back. After a card, "*" makes it glow
    and "-" dims it.
    """

    cards: str

    def draw(self, stage: Stage) -> None:
        offsets, span = [], -FAN_STEP
        for fan in self.cards.split("|"):
            for index, code in enumerate(fan.split()):
                span += CARD_STEP if index else FAN_STEP
                offsets.append((code, span))
        width = min(self.rect.w / (span + 1), self.rect.h / CARD_ASPECT)
        for code, offset in offsets:
            face = code.rstrip("*-")
            x = self.rect.centerx + (offset - span / 2) * width
            pose = Pose(x, self.rect.centery, width, glow="*" in code, dim="-" in code)
            stage.sprites.card(None if face == "#" else card(face), pose)
