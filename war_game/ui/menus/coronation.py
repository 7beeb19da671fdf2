"""The court's ending: the twelve rivals gather round, and the Old King hands over his crown."""

import math

from pygame import Vector2

from war_game.family.players import COURT, Player
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import around
from war_game.ui.kit.names import name
from war_game.ui.kit.pose import ease
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.table.paint import effects
from war_game.ui.words import results
from war_game.ui.words.language import _

ARRIVAL_INTERVAL = 0.25  # the seconds from one rival's arrival to the next
CROWN_LEAVES, CROWN_LANDS, END = 3.6, 5.2, 9.5  # in seconds from the start
THRONE_Y, WINNER_WIDTH, RIVAL_WIDTH = 340, 230, 96


class Coronation(Scene):
    focus = "on"

    def __init__(self, stage: Stage, person: Player) -> None:
        super().__init__(stage)
        self.person, self.medals = person, self.family.medals_of(person)
        self.age = END if self.settings.reduced_motion else 0.0

    def back(self) -> Route:
        return Go.RESULT

    def update(self, seconds: float) -> None:
        then, self.age = self.age, min(self.age + seconds, END)
        cues = {ARRIVAL_INTERVAL * (place + 1): "drum" for place in range(len(COURT))}
        for at, sound in (cues | {CROWN_LEAVES: "roll", CROWN_LANDS: "victory"}).items():
            if then < at <= self.age:
                self.stage.speaker.play(sound)

    @property
    def at_rest(self) -> bool:
        return self.age == END

    def animation_state(self) -> object:
        return self.age

    def content(self) -> Block:
        heading, note = _("The court gathers…"), ""
        if self.age >= CROWN_LANDS:
            heading = _("{name} rules the court!", name=name(self.person))
            note = results.medals_to_win(len(COURT) - len(self.medals))
        lines = [
            Space(),
            Text(heading, styles.WINNER, height=76),
            Text(note, styles.BODY, height=34),
            Button("on", _("Continue"), Go.RESULT, icon="play", lit=True, width=280, height=60),
            Space(height=10),
        ]
        return Column(lines, gap=12, width=900)

    def draw_felt(self) -> None:
        canvas = self.stage.canvas
        canvas.clear(sun=(canvas.width / 2, THRONE_Y) if self.age >= CROWN_LANDS else None)

    def draw(self) -> None:
        canvas, crowned = self.stage.canvas, self.age >= CROWN_LANDS
        throne = Vector2(canvas.width / 2, THRONE_Y)
        for place, face in enumerate(COURT):  # in an arch, with the Old King at its far end
            angle = math.pi * (1.07 - 1.14 * place / (len(COURT) - 1))
            at = throne + Vector2(400 * math.cos(angle), 20 - 290 * math.sin(angle))
            if (arrived := min(self.age / ARRIVAL_INTERVAL - place, 1)) > 0:
                disc = around((at.x, at.y + 40 * (1 - ease(arrived))), RIVAL_WIDTH, RIVAL_WIDTH)
                ring = theme.GOLD if face in self.medals else theme.MUTED
                canvas.face(face, disc, ring, "glad" if crowned else "calm")
        disc = around((throne.x, throne.y), WINNER_WIDTH, WINNER_WIDTH)
        canvas.face(self.person.face, disc, theme.GOLD, "glad" if crowned else "calm")
        if self.age >= CROWN_LEAVES:
            flown = ease(min((self.age - CROWN_LEAVES) / (CROWN_LANDS - CROWN_LEAVES), 1))
            old_king_at = at  # he was the last to be drawn
            x, y = (old_king_at - (0, RIVAL_WIDTH * 0.6)).lerp(
                throne - (0, WINNER_WIDTH * 0.64), flown
            )
            width = round(70 + 80 * flown, -1)  # rounded, so that few images have to be made
            hop = 90 * math.sin(math.pi * flown)
            canvas.picture("pictures/crown", around((x, y - hop), width, width))
        super().draw()
        if crowned:
            effects.confetti(canvas, (self.age - CROWN_LANDS) / (END - CROWN_LANDS), theme.WARNING)
