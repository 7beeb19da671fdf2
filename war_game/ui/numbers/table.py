"""The table of Numbers as a screen: it takes a child's flips and answers, and plays the beats."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from random import Random

from war_game.numbers.questions import Question
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Drawing, Row
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.pause import pause_menu
from war_game.ui.numbers import script
from war_game.ui.numbers.layout import Layout
from war_game.ui.numbers.painter import Frame, Painter
from war_game.ui.numbers.script import Beat
from war_game.ui.table import toolbar
from war_game.ui.table.paint.layout import table_area
from war_game.ui.table.show import timing
from war_game.ui.table.table_scene import LONG_WAIT
from war_game.ui.words import asking, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

TAP_SECONDS = 1.5  # how long the pointing hand taps for
REPEAT_TIMES = (10, 25, 45)  # the seconds of waiting after which the narrator repeats the prompt


class NumbersTable(Scene):
    """A table for somebody who cannot read and may press anything.

    No press speeds it up, and no answer has the focus at first, so a stray press cannot answer.
    """

    playing = played_by_tapping = narrated = True
    rebuild_route = Go.NUMBERS_TABLE
    presses = frozenset({Do.CONFIRM, Do.PAD_A})  # not Space, which flips

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.game = self.family.numbers[0]
        self.players = list(map(self.family.player, (*self.game.children, self.game.opponent)))
        self.autoplay, self.typed = False, ""
        self.queue: deque[Beat] = deque()
        self.before = self.beat = Beat("waiting", timing.AT_ONCE)
        self.elapsed = 0.0  # seconds since this beat began
        if question := self.game.question:
            self.show([Beat("turning", timing.FLIP, "flip"), script.ask(question)])
        else:
            the_rule = () if self.game.questions else (_("A right answer wins the cards"),)
            self.show([self.waiting(the_rule)])

    @property
    def layout(self) -> Layout:
        return Layout(table_area(self.stage.canvas), self.players)

    @property
    def asking(self) -> bool:
        return self.beat.moment == "asking"

    def back(self) -> Route:
        return Go.NUMBERS_PAUSE

    # Playing

    def waiting(self, said: Line) -> Beat:
        """The beat that calls on the next child, after whatever has just been `said`."""
        if self.game.turn is None:
            return Beat("waiting", script.BEFORE_RESULT, line=said)
        seat, several = self.game.turn, len(self.game.children) > 1
        call = spoken.turn(self.players[seat].face) if several else ()
        tap = spoken.fixed("tap_your_pile")
        headline = asking.tell(names(self.players)[seat], _("Your turn")) if several else tap[0]
        is_first = not self.game.questions_of(seat)
        return Beat("waiting", timing.AT_ONCE, "", headline, said + call + tap * is_first)

    def flip(self) -> None:
        if self.beat.moment == "waiting" and self.game.turn is not None:
            self.game.flip(self.family.learners, Random())
            self.show(script.flip(self.game.questions[-1]))

    def answer(self, number: int) -> None:
        question, self.typed, self.focus = self.game.questions[-1], "", ""
        if number in question.wrong:
            return
        self.game.answer(number, self.family.learners)
        if not question.solved:
            self.show(script.miss(question))
            return
        taker = names(self.players)[question.seat if question.has_star else -1]
        beats = list(script.solve(question, len(self.game.questions), taker, self.players[-1].face))
        self.show([*beats, self.waiting(beats[-1].line)])

    def type(self, digit: int, question: Question) -> None:
        """Add a typed digit, and submit the number once no longer answer could be meant."""
        self.typed += str(digit)
        begun = [str(it) for it in question.choices if str(it).startswith(self.typed)]
        if len(self.typed) >= max(map(len, begun or [str(question.fact.answer)])):
            self.answer(int(self.typed))

    def show(self, beats: Iterable[Beat]) -> None:
        """Play these beats now, in place of any that are queued, and save the game."""
        self.queue = deque(beats)
        self.next_beat()
        self.store.save()

    def next_beat(self) -> None:
        self.before, self.beat, self.elapsed = self.beat, self.queue.popleft(), 0
        if self.beat.sound:
            self.stage.speaker.play(self.beat.sound)

    def update(self, seconds: float) -> Route | None:
        before, self.elapsed = self.elapsed, self.elapsed + seconds
        while self.queue and (late := self.elapsed - self.beat.timing.total) >= 0:
            self.next_beat()
            before = self.elapsed = min(late, self.beat.timing.total)
        if self.game.turn is None and self.at_rest:
            return Go.NUMBERS_RESULT
        if self.autoplay and self.elapsed > 1:
            self.flip()
        if any(before < moment <= self.elapsed for moment in REPEAT_TIMES):
            self.say_again()
        return None

    @property
    def at_rest(self) -> bool:
        tapping = self.nudge is not None and self.nudge < 1
        return not (self.queue or tapping) and self.elapsed >= self.beat.timing.total

    @property
    def nudge(self) -> float | None:
        """The progress of the hand that taps a child's pile, or None while it is hidden.

        The hand appears before each child's first flip, and after a long wait.
        """
        if self.beat.moment != "waiting" or self.game.turn is None:
            return None
        since = self.elapsed - LONG_WAIT * bool(self.game.questions_of(self.game.turn))
        if since < 0:
            return None
        return 1 if self.settings.reduced_motion else min(since / TAP_SECONDS, 1)

    @property
    def narration(self) -> Line:
        return self.beat.line

    def say_again(self) -> None:
        if self.beat.moment == "waiting" and self.game.turn is not None:
            face = self.players[self.game.turn].face if len(self.game.children) > 1 else None
            self.stage.narrator.say(spoken.turn(face) + spoken.fixed("tap_your_pile"))
        else:
            self.stage.narrator.repeat()

    # Input

    def handle(self, intent: Intent) -> Route | None:
        question = self.game.question if self.asking else None
        digit, pointing = keyboard.digit(intent.key), intent.do in (Do.POINT, Do.CLICK)
        if pointing and not self.widget_at(intent.at):
            self.focus = ""
            if intent.do is Do.CLICK:
                self.click(intent)
        elif intent.held and intent.do is not Do.FLIP:
            pass
        elif question and digit is not None and intent.do in (Do.KEY, Do.SLOWER):
            if question.fact.operation != "higher":
                self.type(digit, question)
        elif intent.do is Do.ERASE:
            self.typed = ""
        elif self.typed and intent.do is Do.CONFIRM:
            self.answer(int(self.typed))
        elif question and intent.do in (Do.LEFT, Do.RIGHT) and not self.focused():
            self.focus = f"answer {question.choices[0 if intent.do is Do.LEFT else -1]}"
        elif intent.do is Do.AUTOPLAY:
            self.toggle_autoplay()
        elif intent.do is Do.FLIP or (intent.do in (Do.KEY, *self.presses) and not self.focused()):
            self.flip()
        else:
            return super().handle(intent)
        return None

    def click(self, intent: Intent) -> None:
        """Flip if the click is on the child's own seat. A click elsewhere points to that seat."""
        layout, seat = self.layout, self.game.turn
        if self.beat.moment == "waiting" and seat is not None:
            targets = *layout.homes[seat].targets, layout.left.face
            if any(target.collidepoint(intent.at) for target in targets):
                self.flip()
                return
            self.elapsed = LONG_WAIT * bool(self.game.questions_of(seat))
        if not self.queue and self.beat.moment in ("waiting", "asking"):
            self.stage.speaker.play("nudge")
            self.say_again()

    def toggle_autoplay(self) -> None:
        self.autoplay = not self.autoplay

    # Drawing

    def blocks(self) -> list[Block]:
        tool, layout, question = toolbar.tool, self.layout, self.game.question
        tools = []
        if self.stage.narrator.on:
            tools += [tool("repeat", _("Say it again"), self.say_again, "speaker")]
        if self.autoplay:
            tools += [tool("auto", _("Autoplay"), self.toggle_autoplay, "forward", "G", True)]
        tools += [tool("pause", _("Pause"), Go.NUMBERS_PAUSE, "pause", _("Esc"))]
        answers = self.answers(question, layout) if question and self.asking else []
        return [*answers, *toolbar.place_tools(tools, layout.area)]

    def answers(self, question: Question, layout: Layout) -> list[Block]:
        """A button for each answer and, after enough misses, a hand pointing at the right one."""
        on_cards = question.fact.operation == "higher"
        buttons: list[Block] = []
        for number in question.choices:
            press = None if number in question.wrong else partial(self.answer, number)
            kind, says = (CardButton, ()) if on_cards else (AnswerButton, None)
            buttons.append(kind(f"answer {number}", str(number), press, says=says))
        if on_cards:
            for button, pose in zip(buttons, layout.question_poses(question), strict=True):
                button.rect = pose.rect
        else:
            list(Row(buttons, gap=18, width=486).place(layout.answers))
        if len(question.wrong) >= min(script.MAX_MISSES, len(buttons) - 1) and not self.queue:
            right = buttons[question.choices.index(question.fact.answer)].rect
            hand = around(right.move(-12, 4).bottomright, 60, 72).clamp(layout.area)
            buttons += Drawing("hand").place(hand)
        return buttons

    @property
    def frame(self) -> Frame:
        move, total = self.beat.timing.move, self.beat.timing.total
        still = self.settings.reduced_motion
        progress = 1 if still or self.elapsed >= move else self.elapsed / move
        share = self.elapsed / total if self.beat.moment == "badge" and not still else 1
        return Frame(self.before, self.beat, progress, min(share, 1), self.nudge, self.typed)

    def animation_state(self) -> object:
        return self.frame, self.stage.narrator.on

    def draw_felt(self) -> None:
        """A war darkens the felt from its banner until its cards are taken."""
        frame = self.frame
        now, then = (self.is_dark(beat) for beat in (frame.beat, frame.before))
        depth = 1 if now == then else frame.progress if now else 1 - frame.progress
        self.stage.canvas.clear(now or then, depth)

    def is_dark(self, beat: Beat) -> bool:
        if beat.moment in ("turning", "asking", "praise"):
            return bool(self.game.questions[-1].tie)
        return beat.moment == "war" and bool(beat.headline)

    def draw(self) -> None:
        Painter(self.stage, self.layout, self.game, self.players, self.frame).paint()
        super().draw()


class AnswerButton(Button):
    """A button for one answer. It is as bright as a card until it has been tried and was wrong."""

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        canvas.box(rect, theme.IVORY if self.action else theme.PANEL, radius=20)
        style = styles.ANSWER.inked(theme.INK if self.action else theme.DISABLED)
        canvas.text(self.label, rect.move(0, -2).center, style, room=rect.w - 16)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(14, 14), theme.IVORY, radius=26, outline=4)


class CardButton(AnswerButton):
    """A card that can be picked as the answer. It has a "?" on it, for a child who cannot read."""

    def draw(self, stage: Stage) -> None:
        if self.action:
            at = self.rect.right - 8, self.rect.top + 8
            stage.canvas.box(around(at, 48, 48), theme.GOLD, radius=24)
            stage.canvas.text("?", at, styles.QUESTION_MARK)


class NumbersPause(Scene):
    overlay = True
    focus = "resume"

    def content(self) -> Block:
        return pause_menu(
            [
                ("resume", _("Resume"), Go.BACK, "play"),
                ("parents", _("For parents"), Go.PARENTS, "book"),
                ("options", _("Options"), Go.OPTIONS, "gear"),
                ("title", _("Title screen"), Go.TITLE, "home"),
            ]
        )
