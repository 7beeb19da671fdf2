"""A person's way through the question on show: pointing, asking for a hint, and answering."""

from war_game.rules import Action, Card
from war_game.rules.decisions import PASS, PILE, PRISONER, TAKEN
from war_game.ui import words
from war_game.ui.table.dealer import Dealer
from war_game.ui.table.picture import Question

ADVICE = {PILE: "play the pile", PRISONER: "play the prisoner", PASS: "take no prisoner"}


class Chooser:
    def __init__(self, dealer: Dealer, question: Question) -> None:
        self.dealer, self.question = dealer, question
        self.hinted: Action | None = None
        self.place: int | None = None  # among the options
        if question.kind == "take":  # "Who wins?" must not start on its answer
            self.point_at(question.best)

    @property
    def pointed(self) -> Card | None:
        return None if self.place is None else self.question.options[self.place]

    @property
    def advice(self) -> str:
        if self.hinted is None:
            return ""
        return "Hint: " + (ADVICE.get(self.hinted) or f"take the {words.rank(TAKEN[self.hinted])}")

    def point_at(self, option: Card | None) -> None:
        self.place = self.question.options.index(option)

    def move(self, by: int) -> None:
        if self.question.options:
            start = self.place if self.place is not None else -1 if by > 0 else 0
            self.place = (start + by) % len(self.question.options)

    def confirm(self) -> None:
        """What Enter does."""
        if self.question.kind == "pile_or_prisoner":
            self.dealer.answer(PRISONER)
        elif self.place is not None:
            self.dealer.pick(self.pointed)

    def decline(self) -> None:
        """What the seat's own key does."""
        self.dealer.answer(PASS if self.question.kind == "take" else PILE)

    def hint(self) -> None:
        if self.question.seat is not None:
            self.hinted = self.dealer.match.advice("hard")
            if self.hinted in TAKEN:
                self.point_at(TAKEN[self.hinted])
