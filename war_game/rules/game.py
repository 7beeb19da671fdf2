"""`Game`, through which a game of War is dealt, played and read, and its internal subclasses."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from numbers import Real
from random import Random
from typing import Self

from war_game.rules import battle
from war_game.rules.cards import DECKS, card, shuffle
from war_game.rules.counts import score, with_unplayed_as_won
from war_game.rules.decisions import Action, Decision
from war_game.rules.ending import Outcome, best_score_or_latest_win, outcome_by_score
from war_game.rules.events import Step
from war_game.rules.options import Rules, has_won_piles
from war_game.rules.state import State
from war_game.rules.table import Table
from war_game.rules.view import View, imagine, view_of

EVEN_DEAL_SUITS = "SHB", "CDR"  # by seat; B and R are the black and red jokers


class Game:
    """A game of War, which waits at each decision until `play` is given an action.

    The same seed, rules and actions give the same game on every Python and system.

    Bad piles, counts and actions raise ValueError, and change nothing. A copy, shallow or deep, is
    an independent game that goes on exactly as the original would.
    """

    def __init__(self, rules: Rules, seed: int) -> None:
        rng = Random(seed)
        deck = list(DECKS[rules.deck])
        shuffle(deck, rng)
        dealt = len(deck) - len(deck) % rules.players
        piles = [deck[seat : dealt : rules.players] for seat in range(rules.players)]
        even = rules.even_deal and rules.players == 2
        if even:
            piles = [[card for card in deck if card.suit in suits] for suits in EVEN_DEAL_SUITS]
        self._state = State(rules, piles, deck[dealt:], rng)
        if even:  # everybody knows what is in each pile, though not the order
            self._state.run_ids = {card: pile[0] for pile in piles for card in pile}
        battle.start_game(self._state)

    @classmethod
    def from_piles(cls, rules: Rules, piles: Sequence[str], seed: int = 0) -> Self:
        """Start from a pile for each player, such as "AS 10H": any distinct cards, top first."""
        if len(piles) != rules.players:
            raise ValueError(f"{rules.players} players need as many piles, not {len(piles)}")
        for pile in piles:
            if not isinstance(pile, str):
                raise ValueError(f"a pile is a string such as 'AS 10H', not {pile!r}")
        cards = [[card(code) for code in pile.split()] for pile in piles]
        if not all(cards):
            raise ValueError(f"the pile of seat {cards.index([])} is empty")
        [(commonest, times)] = Counter(card for pile in cards for card in pile).most_common(1)
        if times > 1:
            raise ValueError(f"{commonest} is in the piles more than once")
        state = State(rules, cards, (), Random(seed))
        battle.start_game(state)
        return cls._from_state(state)

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        """A game that fits the view, with its unknown cards dealt at random, for looking ahead."""
        return cls._from_state(imagine(view, rng))

    @classmethod
    def _from_state(cls, state: State) -> Self:
        game = cls.__new__(cls)
        game._state = state
        return game

    def __copy__(self) -> Self:
        return deepcopy(self)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def decision(self) -> Decision | None:
        """What the game is waiting for; None once it is over."""
        return self._state.decision

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def battles(self) -> int:
        """The number of battles finished."""
        return self._state.battles

    @property
    def table(self) -> Table:
        """Where every card is now, hidden ones included."""
        return self._state.table()

    def view(self) -> View:
        """What a player with a perfect memory could know."""
        return view_of(self._state)

    def play(self, action: Action) -> list[Step]:
        """Play one of `decision.actions`. Returns the steps up to the next decision."""
        seat = self._seat_for(action)
        return self._recorded(lambda: battle.answer(self._state, seat, action))

    def play_out(
        self, chooser: Callable[[Self], Action] | None = None, battles: int | None = None
    ) -> Outcome | None:
        """Play to the end, or for `battles` more battles, recording no steps.

        `chooser(game)` makes every decision, flips too. Without it, the first action is taken.
        """
        if battles is not None and not is_whole(battles):
            raise ValueError(f"battles must be None or a whole number, not {battles!r}")
        state = self._state
        until = -1 if battles is None else state.battles + max(battles, 0)
        while (decision := state.decision) and state.battles != until:
            if chooser:
                action = chooser(self)
                battle.answer(state, self._seat_for(action), action)
            else:
                battle.answer(state, decision.seat, decision.actions[0])
        return state.outcome

    def stop(self) -> list[Step]:
        """End the game now, which must be between battles. The best `Seat.score` wins."""
        self._check_between_battles()
        outcome = outcome_by_score(self._state.players, "stopped")
        return self._recorded(lambda: battle.end(self._state, outcome))

    def _check_between_battles(self) -> None:
        if self.outcome:
            raise ValueError("the game is already over")
        if self.table.pot:
            raise ValueError("a game can be stopped only between battles")

    def _seat_for(self, action: Action) -> int | None:
        """The seat that must decide. Raises ValueError if the action is not one of its choices."""
        decision = self._state.decision
        if decision is None:
            raise ValueError(f"cannot play {action!r}: the game is over")
        if action not in decision.actions:
            raise ValueError(f"cannot play {action!r} now, only {', '.join(decision.actions)}")
        return decision.seat

    def _recorded(self, move: Callable[[], None]) -> list[Step]:
        """Make a move with recording switched on, and return its steps."""
        state = self._state
        state.recording, state.steps = True, []
        move()
        state.recording = False
        return state.steps


class SearchGame(Game):
    """A game that is quick to play and to copy, for looking ahead. It is not a public interface."""

    def play_unwatched(self, action: Action) -> None:
        battle.answer(self._state, self._seat_for(action), action)

    def branch(self) -> Self:
        """A quick copy. It shares the random generator, so each alters the other's shuffles."""
        return self._from_state(self._state.branch())


class LoggedGame(SearchGame):
    """The game that is played on the screen, which logs how each battle ended.

    Steps would give the same facts, but cost too much when replaying or skipping a long game.
    `State.log_battle` writes the log, and `story.Story` reads it.
    """

    def __init__(self, rules: Rules, seed: int, leader: int = 0) -> None:
        """With hands, `leader` is the seat that plays the first card."""
        super().__init__(rules, seed)
        if leader and self._state.has_hands:
            self._state.leader = leader
            self._state.positions.clear()
            battle.begin_battle(self._state)
        self.log = self._state.log = bytearray()
        self._state.log_battle(pot=0)  # the log's first entry is for the deal

    @property
    def final_table(self) -> Table:
        """The table to take the final scores from.

        If the battle limit or the piles ended a game with won piles, its unplayed cards score too.
        """
        counts_unplayed = self.outcome and self.outcome.reason in ("battle_limit", "played_out")
        won_piles = has_won_piles(self.rules)
        return with_unplayed_as_won(self.table) if counts_unplayed and won_piles else self.table

    @property
    def scores(self) -> list[int]:
        return [score(seat, self.rules) for seat in self.final_table.seats]

    @property
    def seat_ahead(self) -> int | None:
        """The seat with the best score or, if that is shared, whichever won a battle last."""
        return best_score_or_latest_win(self._state.players, self.scores).winner

    def stop_in_favour_of(self, winner: int | None) -> None:
        """Stop with this winner. `stop` would count unplayed cards, which players are not shown."""
        self._check_between_battles()
        battle.end(self._state, Outcome(winner, "stopped"))


def state_of(game: Game) -> State:
    """A game's inner state, for searches and forecasts. `Game.table` is too slow for them."""
    return game._state


def is_whole(number: object) -> bool:
    """Whether this is a whole number, such as 3 or 3.0. Infinity counts as one."""
    return isinstance(number, Real) and (number % 1 == 0 or abs(number) == math.inf)
