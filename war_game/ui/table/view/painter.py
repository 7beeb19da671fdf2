"""Draws a frame of the table, from the felt upwards."""

from war_game.rules import Card, Rules
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import Layer, Pose
from war_game.ui.kit.stage import Stage
from war_game.ui.table.view import flourishes
from war_game.ui.table.view.cues import Cues
from war_game.ui.table.view.headlines import headlines
from war_game.ui.table.view.layout import Layout
from war_game.ui.table.view.motion import scatter
from war_game.ui.table.view.picture import Frame, holdings
from war_game.ui.table.view.seats import SeatPainter
from war_game.ui.words.language import _

NUDGE = 18  # how far a card that is pointed at stands out


class Painter:
    """Takes every card, count and caption from the frame, and so never runs ahead of the show."""

    def __init__(self, stage: Stage, rules: Rules, names: tuple[str, ...]) -> None:
        self.canvas, self.sprites, self.names = stage.canvas, stage.sprites, names
        self.layout = Layout(stage.canvas.width, rules)

    def paint(self, frame: Frame, cues: Cues) -> None:
        layout, sprites = self.layout, self.sprites
        seats = [SeatPainter(self.canvas, layout, n, frame, cues) for n in range(len(self.names))]
        cards = scatter(frame, layout)
        sprites.expect(cards.landings)
        if cues.pointed in cards.loose:
            pose = cards.loose[cues.pointed]
            cards.loose[cues.pointed] = pose._replace(y=pose.y - NUDGE)
        loose = sorted(cards.loose.items(), key=lambda item: item[1].depth)

        self.label_aside(frame)
        for seat in seats:
            seat.markings()
        for pose in cues.glowing:
            sprites.glow(pose._replace(glow=1))
        for card, pose in loose:
            if pose.layer is Layer.PILES:  # on its way under one
                sprites.card(card, pose)
        for pose, count in cards.piles.items():
            sprites.pile(pose, count)
        for seat in seats:
            seat.tags()
        self.cards([item for item in loose if item[1].layer > Layer.PILES], frame, cues)
        for card in frame.after.queried:
            self.question_mark(cards.loose[card])

        paraded = frame.after.champion is not None
        for number, (seat, name) in enumerate(zip(seats, self.names, strict=True)):
            count = holdings(frame.after.table)[number] if paraded else cards.held(layout, number)
            seat.plate(name, count)
        flourishes.confetti(self.canvas, frame)
        headlines(self.canvas, frame, cues.hint)

    def label_aside(self, frame: Frame) -> None:
        if frame.settled.dealt and frame.after.table.aside:
            x, y = self.layout.aside().rect.midbottom
            self.canvas.text(_("left over"), (x, y + 12), styles.HINT)

    def cards(self, cards: list[tuple[Card, Pose]], frame: Frame, cues: Cues) -> None:
        shake = flourishes.shake(frame)
        for card, pose in cards:
            if card is cues.pointed:  # not in gold, which is for a card that has won
                colour = theme.IVORY if cues.chooser is None else theme.SEATS[cues.chooser]
                self.sprites.glow(pose._replace(glow=1), colour)
            self.sprites.card(card, pose._replace(x=pose.x + shake))

    def question_mark(self, pose: Pose) -> None:
        """Tells a child who cannot read that this card may be the answer."""
        at = pose.rect.right - 12, pose.rect.top + 14
        self.canvas.box(around(at, 44, 44), theme.GOLD, radius=22)
        self.canvas.text("?", at, styles.QUERY)
