"""Draws one frame of the table, from the felt upwards."""

from collections.abc import Mapping

from pygame import FRect

from war_game.family.players import Mood
from war_game.games.setup import Setup
from war_game.rules import Card
from war_game.rules.options import (
    has_hands,
    has_pairs,
    has_won_piles,
    only_red_scores,
    operation,
    points,
    value,
)
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import Layer, Pose
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint import effects, header, scoreboard
from war_game.ui.table.paint.layout import SIGN_GAP, TOTAL_HEIGHT, Layout
from war_game.ui.table.paint.motion import PlacedCards, place_cards
from war_game.ui.table.paint.picture import Cues, Frame, Picture
from war_game.ui.table.paint.seats import SeatPainter
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.captions import Names

POINTED_RISE = 12  # how far a card rises when it is pointed at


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
        self.sprites.childrens_deck = self.rules.deck == "numbers"
        cards = place_cards(frame, layout)
        self.sprites.prefetch(cards.landings)
        if pointed := cues.pointed and cards.loose.get(cues.pointed):
            cards.loose[cues.pointed] = pointed._replace(y=pointed.y - POINTED_RISE, dim=0)

        self.under_the_cards(frame, cues, cards)
        self.cards(frame, cues, cards)
        self.players(frame, cards)
        if has_pairs(self.rules):
            self.pairs(frame)
        self.over_the_cards(frame, cues, cards.loose)
        if picture.champion is not None and not picture.defeat:
            share = frame.elapsed / frame.timing.total
            effects.confetti(canvas, share, theme.SEATS[picture.champion])
        plan = layout.plan(picture)
        room = plan.briefing_captions if cues.briefing else plan.captions
        header.captions(canvas, frame, room, cues.hint)

    def under_the_cards(self, frame: Frame, cues: Cues, cards: PlacedCards) -> None:
        """Draw what is printed on the felt, and the glow round whatever should be clicked."""
        picture = frame.after
        plan = self.layout.plan(picture)
        covered = plan.briefing if cues.briefing else FRect()
        for seat in self.seats.values():
            seat.markings(with_the_field=not covered.colliderect(seat.station.field))
        if self.shows_scoreboard(frame) and not covered.colliderect(plan.scoreboard):
            scoreboard.draw(self.canvas, plan, picture, self.setup)
        at_war = picture.visible_table.war_round
        if has_hands(self.rules) and len(picture.seated) > 2 and not at_war:
            effects.clockwise(self.canvas, [seat.station.field for seat in self.seats.values()])
        glowing = [self.layout.next_card(seat, picture) for seat in cues.awaited]
        if cues.asked is not None and cues.pile_glows:
            glowing.append(self.seats[cues.asked].home.pile)
        if cues.asked is not None and cues.prisoner_glows:
            glowing.append(self.seats[cues.asked].home.prison)
        for pose in glowing:
            if pose in cards.piles or pose.layer is Layer.HELD:  # an empty place is not lit
                self.sprites.glow(pose._replace(glow=1))

    def cards(self, frame: Frame, cues: Cues, cards: PlacedCards) -> None:
        """Draw the cards that are sliding under stacks, then the stacks, then all other cards."""
        loose = sorted(cards.loose.items(), key=lambda item: item[1].depth)
        for card, pose in loose:
            if pose.layer is Layer.PILES:
                self.sprites.card(card, pose)
        heaps = [seat.home.heap for seat in self.seats.values() if has_won_piles(self.rules)]
        for pose, count in cards.piles.items():
            draw = self.sprites.heap if pose in heaps else self.sprites.pile
            draw(pose, count)
        for card, pose in loose:
            if pose.layer is not Layer.PILES:
                self.card(card, effects.shaken(frame, card, pose), frame.after, cues)

    def card(self, card: Card, pose: Pose, picture: Picture, cues: Cues) -> None:
        """Draw one card. If it is pointed at, it glows, or has a cage if it can be captured."""
        if card is picture.singled_out:
            self.sprites.glow(pose._replace(glow=1), theme.WARNING)
        asked = cues.asked if card is cues.pointed else None
        caged = asked is not None and picture.winner is not None and card in picture.table.pot
        if asked is not None and not caged:  # in the seat's colour, since gold means "has won"
            self.sprites.glow(pose._replace(glow=1), theme.SEATS[asked])
        if card in cues.rival_replies:
            self.sprites.glow(pose._replace(glow=1), theme.WARNING)
        elif any(
            card in seat.hand and cues.rival_replies & {*seat.hand} for seat in picture.table.seats
        ):
            pose = pose._replace(dim=1)  # the rival's habit does not allow this card
        self.sprites.card(card, pose)
        if only_red_scores(self.rules) and points(self.rules, [card]) and pose.flipped == 1:
            effects.scoring_mark(self.canvas, pose)
        if caged:  # at the left edge, which is all that shows of a card in a fan
            size = min(pose.width * 0.4, 44)
            at = pose.rect.left + pose.width * 0.1, pose.y + pose.width * 0.05
            self.canvas.box(around(at, size, size), theme.INK, radius=size)
            self.canvas.icon("cage", at, size * 0.66)

    def players(self, frame: Frame, cards: PlacedCards) -> None:
        """Draw each seat's face, name and score. During the deal, scores rise as cards land."""
        dealing = not frame.before.dealt and not has_won_piles(self.rules)
        for number, seat in self.seats.items():
            held = frame.after.score(number, self.rules)
            if not frame.after.won_on_crowns:
                seat.draw_score(
                    cards.piles[seat.home.pile] if dealing and frame.progress < 1 else held
                )
            faded = seat.out and frame.after.champion is None  # nobody is left grey at the end
            seat.face(self.setup.players[number].face, self.mood(number, frame.after), faded)
            seat.nameplate(self.names[number])

    def mood(self, seat: int, picture: Picture) -> Mood:
        """A face is dismayed only by a knock-out, or by losing more than a plain battle costs."""
        if seat in (picture.winner, picture.champion):
            return "glad"
        lost = len(picture.visible_table.seats[seat].laid) if picture.winner is not None else 0
        hurt = lost > self.layout.deciders or seat in picture.knocked_out
        return "dismayed" if hurt else "calm"

    def pairs(self, frame: Frame) -> None:
        """Draw the sign between each seat's two cards, and their total, once they lie face up."""
        picture, poses = frame.after, self.layout.poses(frame.after)
        arrived = self.layout.poses(frame.arrived)
        for number, seat in enumerate(picture.visible_table.seats):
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
                self.total(value(self.rules, seat.turned), pair, number, picture)

    def total(self, total: int, cards: list[Pose], seat: int, picture: Picture) -> None:
        """Write the value of a seat's pair under it."""
        ink = theme.GOLD if picture.winner == seat else theme.IVORY
        at = sum(card.x for card in cards) / len(cards), cards[0].rect.bottom + TOTAL_HEIGHT / 2 + 4
        self.canvas.text(f"= {total}", at, Style(TOTAL_HEIGHT * 0.9, ink, "Black"))

    def over_the_cards(self, frame: Frame, cues: Cues, poses: Mapping[Card, Pose]) -> None:
        """Draw the effects that call attention to a seat or a card."""
        canvas, picture = self.canvas, frame.after
        if picture.singled_out:
            effects.singled_out(canvas, frame, poses[picture.singled_out])
        if picture.champion is not None and picture.round:
            face = self.setup.players[picture.champion].face
            crowns = picture.crowns[picture.champion]
            effects.match_winner(canvas, self.layout.middle(picture), face, crowns)
        for tag in picture.tags:
            effects.tag(canvas, poses[tag.card], tag)
        for seat in picture.knocked_out:
            effects.knock_out_stars(canvas, frame, self.seats[seat].home.crown_area)
        for seat, (had, has) in enumerate(zip(frame.before.crowns, picture.crowns, strict=False)):
            if has > had and seat in self.seats:
                way = self.layout.middle(picture).center, self.seats[seat].home.crown_area.center
                effects.flying_award(canvas, frame.progress, "pictures/crown", *way)
        if cues.nudge:
            for seat in cues.awaited:
                effects.pointing_hand(canvas, self.layout.next_card(seat, picture), nudge=0)

    def top_bar(
        self, frame: Frame, label: str, summary: str, seconds: int, crown_share: float
    ) -> None:
        """Draw the clock and the labels at the top left, and the state of the game in the middle.

        `crown_share` is the share of the cards that wins a round, or 0 if no share does.
        """
        canvas, area, minutes = self.canvas, FRect(self.layout.area), self.setup.minutes
        if minutes:
            header.clock(canvas, area, seconds, minutes)
        header.corner(canvas, area, label, summary, indent=header.CLOCK_WIDTH * bool(minutes))
        bar = header.bar_rect(area)
        if self.shows_scoreboard(frame):
            if scoreboard.is_nearly_over(frame.after):
                scoreboard.tie_warning(canvas, bar)
        elif not (frame.after.won_on_crowns or scoreboard.has_a_scoreboard(self.rules)):
            header.share_bar(canvas, frame, self.rules, bar)
            if crown_share:
                header.crown_marks(canvas, bar, crown_share)

    def shows_scoreboard(self, frame: Frame) -> bool:
        return scoreboard.has_a_scoreboard(self.rules) and frame.moment not in ("crown", "end")


def sign_style(card_width: float) -> Style:
    """The style of an arithmetic sign beside cards of this width."""
    return Style(min(card_width * SIGN_GAP * 1.3, 84), theme.GOLD, "Black")
