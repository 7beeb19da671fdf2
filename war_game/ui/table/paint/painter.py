"""Draws one frame of the table, from the felt upwards."""

from collections.abc import Mapping

from pygame import FRect

from war_game.players import Mood
from war_game.rules import Card
from war_game.rules.options import has_pairs, has_won_piles, operation, value
from war_game.setup import Setup
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import Layer, Pose
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint import effects, header
from war_game.ui.table.paint.layout import SIGN, TOTAL, Layout
from war_game.ui.table.paint.motion import Scatter, scatter
from war_game.ui.table.paint.picture import Cues, Frame, Picture
from war_game.ui.table.paint.seats import SeatPainter
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.captions import Names
from war_game.ui.words.language import _

STAND_OUT = 12  # how far a card rises when it is pointed at


class Painter:
    """Takes every card, count and caption from the frame, and never from the game.

    The game is usually ahead of what has been shown, so reading it would give results away.
    """

    def __init__(self, stage: Stage, layout: Layout, setup: Setup, names: Names) -> None:
        self.canvas, self.sprites = stage.canvas, stage.sprites
        self.layout, self.setup, self.rules, self.names = layout, setup, setup.rules, names
        self.seats: dict[int, SeatPainter] = {}

    def paint(self, frame: Frame, cues: Cues) -> None:
        canvas, layout, picture = self.canvas, self.layout, frame.after
        self.seats = {n: SeatPainter(canvas, layout, n, frame, cues) for n in picture.seated}
        self.sprites.plain_pips |= self.rules.deck == "numbers"
        cards = scatter(frame, layout)
        self.sprites.expect(cards.landings)
        if pointed := cues.pointed and cards.loose.get(cues.pointed):
            cards.loose[cues.pointed] = pointed._replace(y=pointed.y - STAND_OUT, dim=0)

        self.under_the_cards(frame, cues, cards)
        self.cards(frame, cues, cards)
        self.players(frame, cards)
        if has_pairs(self.rules):
            self.pairs(frame, cues)
        self.over_the_cards(frame, cues, cards.loose)
        effects.confetti(canvas, frame)
        header.captions(canvas, layout, frame, cues.hint)
        self.progress(frame, header.corner(canvas, layout, cues))

    def under_the_cards(self, frame: Frame, cues: Cues, cards: Scatter) -> None:
        """What is printed on the felt, and the glow round whatever should be clicked."""
        if frame.arrived.dealt and frame.after.table.aside:
            x, y = self.layout.left_over().rect.midbottom
            self.canvas.text(_("left over"), (x, y + 18), styles.HINT, room=80)
        for seat in self.seats.values():
            seat.markings()
        glowing = [self.seats[seat].station.pile for seat in cues.awaited]
        if cues.asked is not None:
            station = self.seats[cues.asked].station
            glowing += [station.pile] * cues.pile_glows + [station.prison] * cues.prisoner_glows
        for pose in glowing:
            if pose.layer is Layer.PILES and not cards.piles[pose]:  # an empty pile
                self.canvas.box(pose.rect, theme.GOLD, radius=8, outline=3)
            else:
                self.sprites.glow(pose._replace(glow=1))

    def cards(self, frame: Frame, cues: Cues, cards: Scatter) -> None:
        """The cards that are sliding under piles, then the piles, and then all the others."""
        loose = sorted(cards.loose.items(), key=lambda item: item[1].depth)
        for card, pose in loose:
            if pose.layer is Layer.PILES:
                self.sprites.card(card, pose)
        for pose, count in cards.piles.items():
            self.sprites.pile(pose, count)
        above = effects.jolted(frame, {c: pose for c, pose in loose if pose.layer > Layer.PILES})
        poses = list(above.values())
        for place, (card, pose) in enumerate(above.items(), 1):
            # The seats' cards are drawn in turn, so one that covers this is among the next few.
            later = poses[place : place + len(self.names)]
            covering = next((other for other in later if abs(other.x - pose.x) < pose.width), None)
            self.card(card, pose, covering, frame.after, cues)

    def card(
        self, card: Card, pose: Pose, covering: Pose | None, picture: Picture, cues: Cues
    ) -> None:
        """One card, marked if it is pointed at: with a cage if it can be taken prisoner."""
        if card is picture.singled_out:
            self.sprites.glow(pose._replace(glow=1), theme.WARNING)
        asked = cues.asked if card is cues.pointed else None
        caged = asked is not None and picture.winner is not None and card in picture.table.pot
        if asked is not None and not caged:  # in the seat's colour, since gold means "has won"
            self.sprites.glow(pose._replace(glow=1), theme.SEATS[asked])
        self.sprites.card(card, pose, under=covering)
        if caged:
            at = pose.rect.left + pose.width * 0.14, pose.rect.bottom - 8
            self.canvas.box(around(at, 40, 40), theme.INK, radius=20)
            self.canvas.icon("cage", at, 26)

    def players(self, frame: Frame, cards: Scatter) -> None:
        """Each seat's face, name and count. During the deal, a count rises as its cards land."""
        counts = frame.after.counts(self.rules)
        dealing = not (frame.before.dealt or has_won_piles(self.rules))
        for number, seat in self.seats.items():
            count = cards.piles[seat.station.pile] if dealing else counts[number]
            face, mood = self.setup.players[number].face, self.mood(number, frame.after)
            seat.tags()
            seat.player(face, mood, self.names[number], count)

    def mood(self, seat: int, picture: Picture) -> Mood:
        """Losing a battle is a moment's dismay, but nobody is left with it when the game ends."""
        if seat in (picture.winner, picture.champion):
            return "glad"
        return "calm" if picture.winner is None else "dismayed"

    def pairs(self, frame: Frame, cues: Cues) -> None:
        """The sign between each seat's two cards, and their total, once they lie face up."""
        picture, poses = frame.after, self.layout.poses(frame.after)
        arrived = self.layout.poses(frame.arrived)
        for number, seat in enumerate(picture.on_show.seats):
            pair = [poses[card] for card in seat.turned]
            landed = {(pose.x, pose.face_up) for pose in pair} == {
                (arrived[card].x, arrived[card].face_up) for card in seat.turned
            }
            latest = seat.laid[-1:] == seat.turned[-1:]
            if pair and latest and landed and all(pose.face_up for pose in pair):
                if len(pair) == 2:
                    style = sign_style(min(pose.width for pose in pair))
                    between = (pair[0].x + pair[1].x) / 2, pair[0].y
                    self.canvas.text(SIGNS[operation(self.rules)], between, style)
                self.total(value(self.rules, seat.turned), pair, number, picture, cues)

    def total(self, total: int, cards: list[Pose], seat: int, picture: Picture, cues: Cues) -> None:
        """What a seat's pair comes to, written under it."""
        ink = theme.GOLD if picture.winner == seat else theme.IVORY
        at = sum(card.x for card in cards) / len(cards), cards[0].rect.bottom + TOTAL / 2 + 4
        self.canvas.text(f"= {total}", at, Style(TOTAL * 0.9, ink, "Black"))

    def over_the_cards(self, frame: Frame, cues: Cues, poses: Mapping[Card, Pose]) -> None:
        """The effects that call attention to a seat or a card."""
        canvas, picture, seats = self.canvas, frame.after, self.seats
        self.pot(frame)
        if picture.winner is not None:
            effects.gain(canvas, frame, seats[picture.winner].station.pile)
        if picture.singled_out:
            effects.singled_out(canvas, frame, poses[picture.singled_out])
        for seat in picture.knocked_out:
            effects.dizzy(canvas, frame, seats[seat].station)
        badges = {badge.seat: badge for badge in picture.badges}  # the latest of each seat's
        for seat, badge in badges.items():
            effects.badge(canvas, frame, badge, seats[seat].station)
        if picture.speech and picture.speech.seat not in badges:
            seats[picture.speech.seat].speech(picture.speech.words)
        if cues.nudge is not None:
            for seat in cues.awaited:
                effects.pointing_hand(canvas, seats[seat].station.pile, cues.nudge)

    def pot(self, frame: Frame) -> None:
        effects.pot(self.canvas, frame, self.layout.pot(frame.after))

    def progress(self, frame: Frame, bar: FRect) -> None:
        """How the game stands, drawn in the `bar` at the top of the table."""
        header.share_bar(self.canvas, frame, self.rules, bar)


def sign_style(card_width: float) -> Style:
    """The style of an arithmetic sign beside cards of this width."""
    return Style(min(card_width * SIGN * 1.3, 84), theme.GOLD, "Black")
