"""Where the seats, the cards and the answers are on the table of Numbers."""

from random import Random

from pygame import FRect

from war_game.family.players import Player
from war_game.numbers.questions import WAR_CARDS, Question
from war_game.rules import Card, Rules, card
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import CARD_ASPECT, Pose
from war_game.ui.numbers.script import Beat
from war_game.ui.table.paint.layout import SIGN_GAP, fan, lifted, pair
from war_game.ui.table.paint.plan import (
    GAP,
    MARGIN,
    NAME_HEIGHT,
    TOP_BAR,
    Planner,
    columns,
    cut_top,
)

CAPTIONS_HEIGHT, ANSWERS_HEIGHT, STRIP_HEIGHT = 74, 88, 164  # several children sit in the strip
ANSWER_BOX = 0.72  # the width of the box after a sum's equals sign, in card widths


class Layout:
    """The opponent sits at the right, and a child who plays alone at the left.

    Several children sit along the bottom, and the left then shows whose turn it is.
    """

    def __init__(self, area: FRect, players: list[Player]) -> None:
        planner = Planner(area, Rules(one_pass=True), (), CAPTIONS_HEIGHT, NAME_HEIGHT + 4)
        _, room = cut_top(area.inflate(-2 * MARGIN, 0).move_to(h=area.h - MARGIN), TOP_BAR - 8)
        children = len(players) - 1
        room, strip = cut_top(room, room.h - STRIP_HEIGHT * (children > 1))
        left, right = (station.home for station in planner.sides(room))
        homes = map(planner.home, columns(strip, children)) if children > 1 else [left]
        self.area, self.left = area, left
        self.homes = [
            home.with_back(it.back) for home, it in zip((*homes, right), players, strict=True)
        ]
        middle = around(room.center, right.nameplate.left - left.nameplate.right, min(room.h, 700))
        self.captions, middle = cut_top(middle, CAPTIONS_HEIGHT)
        self.field, self.answers = cut_top(middle, middle.h - ANSWERS_HEIGHT - 2 * GAP)
        self.answers = self.answers.move_to(h=ANSWERS_HEIGHT)

    @property
    def spots(self) -> list[Pose]:
        """The places that are marked on the felt, where two equal cards lie."""
        return pair(self.field.inflate(-4 * GAP, -GAP))

    def question_poses(self, question: Question) -> list[Pose]:
        """The places for the question's two cards: the child's, and the opponent's."""
        if question.fact.operation == "higher":
            return pair(self.field.union(self.answers).inflate(-GAP, -2 * GAP))
        return pair(self.field, beyond=SIGN_GAP * 1.2 + ANSWER_BOX)

    def poses(self, question: Question, beat: Beat) -> list[list[Pose]]:
        """For each side, the pose of each card that it has at stake, in the order of laying."""
        return [self.side(side, question, beat) for side in (0, 1)]

    def side(self, side: int, question: Question, beat: Beat) -> list[Pose]:
        pile, count = self.homes[-1 if side else question.seat].pile, question.cards // 2
        if beat.moment == "waiting":
            return [pile] * count
        if beat.moment in ("taking", "badge"):
            return [self.homes[question.seat if question.has_star else -1].heap] * count
        if beat.moment == "war":
            up = self.spots[side]
            width = int(ANSWERS_HEIGHT / CARD_ASPECT)
            stake = fan(
                WAR_CARDS, WAR_CARDS, width, self.answers.move_to(w=up.width, centerx=up.x), 0
            )
            down = [
                pose._replace(flipped=0, order=n, back=pile.back) for n, pose in enumerate(stake)
            ]
            return [up, *down[: beat.laid], *[pile] * (WAR_CARDS - beat.laid)]
        top = self.question_poses(question)[side]._replace(order=count)
        tucked = [
            top._replace(y=top.y - 5 * (count - n), flipped=0, order=n, back=pile.back)
            for n in range(1, count)
        ]
        if question.fact.operation == "higher":
            number = question.choices[side]
            top = top._replace(dim=number in question.wrong)
            if beat.moment == "praise" and number == question.fact.answer:
                top = lifted(top)._replace(glow=1)
        return [top, *tucked] if question.fact.is_double else [*tucked, top]


def staked_cards(question: Question, seed: int) -> list[list[Card | None]]:
    """For each side, the cards that it has at stake, with None for one that is never turned up."""
    fact, suits = question.fact, Random(seed).sample("CDHS", 4)
    numbers = question.choices if fact.operation == "higher" else (fact.big, fact.small)
    sides = []
    for side, number in enumerate(numbers):
        cards: list[Card | None] = [number_card(number, suits[side])]
        if fact.is_double:
            cards += [None] * WAR_CARDS
        elif question.tie:
            cards = [number_card(question.tie, suits[side + 2]), *[None] * (WAR_CARDS - 1), *cards]
        sides.append(cards)
    return sides


def number_card(number: int, suit: str) -> Card:
    return card(f"{'A' if number == 1 else number}{suit}")
