"""Draws everything that belongs to a seat except its cards: face, name, score and markings."""

from pygame import FRect, Vector2

from war_game.family.players import Face, Mood
from war_game.rules.counts import counts
from war_game.rules.options import has_hands, has_knock_outs, has_won_piles, takes_prisoners
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease, interpolate
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint import effects
from war_game.ui.table.paint.layout import WINNER_SCALE, Layout
from war_game.ui.table.paint.picture import Cues, Frame
from war_game.ui.table.paint.plan import NAME_HEIGHT, NOTE_HEIGHT
from war_game.ui.table.paint.stations import Home
from war_game.ui.words import figures
from war_game.ui.words.language import _

# The faint star that is printed on the felt where a card will lie.
STAR = '<path d="M40 0Q45 35 80 40Q45 45 40 80Q35 45 0 40Q35 35 40 0Z" fill="#fff" opacity=".12"/>'


class SeatPainter:
    """Draws one seat in one frame. The painter calls its methods as it comes to each layer."""

    def __init__(self, canvas: Canvas, layout: Layout, seat: int, frame: Frame, cues: Cues) -> None:
        self.canvas, self.layout, self.rules, self.seat = canvas, layout, layout.rules, seat
        self.frame, self.cues, self.colour = frame, cues, theme.SEATS[seat]
        has_cards = counts(frame.arrived.table.seats, self.rules)[seat]
        self.out = has_knock_outs(self.rules) and not (has_cards or frame.after.won_on_crowns)
        self.station = now = layout.stations(frame.after)[seat]
        then = layout.stations(frame.before).get(seat, now)
        self.home = now.home if then == now else sliding_home(then.home, now.home, frame.progress)

    def markings(self, with_the_field: bool) -> None:
        """Draw the outlines on the felt for the pile, the battle, the prison and the heap."""
        canvas, home = self.canvas, self.home
        canvas.box(home.pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if self.out:
            return
        if with_the_field:
            self.battle_markings()
        if takes_prisoners(self.rules):
            cell = home.prison.rect.inflate(-4, -4)
            canvas.box(cell, theme.FAINT, radius=7, outline=2)
            for bar in (-1, 0, 1):
                at = cell.move(bar * cell.w / 4, 0).center
                canvas.box(around(at, 3, cell.h - 4), theme.FAINT)
        if has_won_piles(self.rules):
            canvas.icon("trophy", home.heap.rect.center, home.heap.width * 0.9, theme.DISABLED)

    def battle_markings(self) -> None:
        canvas, frame = self.canvas, self.frame
        if frame.after.visible_table.war_round or frame.moment == "end":
            return
        covered = all(it.visible_table.seats[self.seat].laid for it in (frame.before, frame.after))
        for spot in self.layout.spots(self.station):
            if not covered:
                draw_spot(canvas, spot, self.colour)
            if has_hands(self.rules) and len(frame.after.seated) == 2:
                # The card lies far from its seat, so a strip of the seat's colour marks its owner.
                foot = spot.scale_by(WINNER_SCALE).move(0, 12).midbottom
                canvas.box(around(foot, spot.w * 0.6, 6), self.colour)

    def draw_score(self, cards: int) -> None:
        """Draw the seat's score, and any gain that has just been added to it."""
        before, after = self.frame.before, self.frame.after
        if not self.out:
            draw_score(self.canvas, self.home, cards, self.colour)
        if self.seat == after.winner and after.gain:
            new = (before.winner, before.gain) != (after.winner, after.gain)
            effects.gain(self.canvas, after.gain, self.home.gain, self.frame.progress if new else 1)

    def face(self, portrait: Face, mood: Mood, faded: bool) -> None:
        canvas, face, champion = self.canvas, self.home.face, self.frame.after.champion
        if self.seat in (self.cues.asked, *self.cues.awaited):
            draw_halo(canvas, self.home, self.colour)
        canvas.face(portrait, face, self.colour, mood, faded)
        if self.seat == champion and not self.frame.after.round:
            canvas.picture("pictures/crown", self.home.crown_area.scale_by(1.2).move(0, 3))
        elif crowns := self.frame.arrived.crowns:
            draw_award_count(canvas, self.home, "pictures/crown", crowns[self.seat])

    def nameplate(self, name: str) -> None:
        """Draw the name, and under it a line for any badge or status, and one for wars won."""
        canvas, home, plate, picture = self.canvas, self.home, self.home.nameplate, self.frame.after
        draw_name(canvas, home, name)
        if picture.speech and picture.speech.seat == self.seat:
            canvas.speech_bubble(picture.speech.words, home.face.center, home.bubble)
            if home.bubble.colliderect(plate):
                return
        for place, words in enumerate(self.notes()):
            y = plate.y + NAME_HEIGHT + NOTE_HEIGHT * place + 2
            line = FRect(plate.x, y, plate.w, NOTE_HEIGHT)
            badges = [badge for badge in picture.badges if badge.seat == self.seat]
            if place == 0 and badges:
                effects.badge(canvas, self.frame, badges[-1], line)
            else:
                canvas.text(words, line.center, styles.MARKING, room=line.w)

    def notes(self) -> list[str]:
        """The lines under the name. The first is the status, which may be empty."""
        if self.out:
            return [_("OUT")]
        notes = [self.cues.statuses[self.seat]]
        if (goal := self.rules.wars_to_win) and not self.frame.after.won_on_crowns:
            notes.append(figures.wars_won(self.frame.arrived.table.seats[self.seat].wars, goal))
        return notes


def draw_spot(canvas: Canvas, spot: FRect, colour: theme.Colour) -> None:
    """The outline on the felt where a seat's card will lie."""
    canvas.box(spot.inflate(-12, -12), (*colour[:3], 110), radius=12, outline=2)
    canvas.svg(around(spot.center, 80, 80), STAR)


def draw_score(canvas: Canvas, home: Home, cards: int, colour: theme.Colour) -> None:
    place = home.score
    canvas.text(str(cards), place.center, Style(place.h, colour, "Black"), room=place.w)


def draw_halo(canvas: Canvas, home: Home, colour: theme.Colour) -> None:
    """The ring of light round the face of whoever the table is waiting for."""
    canvas.box(home.face.inflate(12, 12), (*colour[:3], 90), radius=home.face.w)


def draw_name(canvas: Canvas, home: Home, name: str) -> None:
    plate = home.nameplate
    canvas.text(name, (plate.centerx, plate.y + NAME_HEIGHT / 2), styles.STRONG, room=plate.w)


def draw_award_count(canvas: Canvas, home: Home, art: str, count: int) -> None:
    """Draw a crown or a star above the face, with the number earned, unless that is zero."""
    if count:
        size, (x, y) = min(max(home.crown_area.h * 0.9, 24), 40), home.crown_area.move(0, -4).center
        canvas.picture(art, around((x - size * 0.5, y), size * 1.1, size), theme.GOLD)
        style = Style(size * 0.8, theme.GOLD, "Black")
        canvas.text(str(count), (x + size * 0.15, y), style, "midleft")


def sliding_home(then: Home, now: Home, progress: float) -> Home:
    """A seat's home while it slides along, to close the gap left by somebody who is out.

    The face and nameplate take their new sizes at once, because each size needs a new image.
    """

    def slid(start: FRect, end: FRect) -> FRect:
        return end.move_to(center=Vector2(start.center).lerp(end.center, ease(progress)))

    return now._replace(
        face=slid(then.face, now.face),
        nameplate=slid(then.nameplate, now.nameplate),
        score=slid(then.score, now.score),
        pile=interpolate(then.pile, now.pile, progress),
        prison=interpolate(then.prison, now.prison, progress),
    )
