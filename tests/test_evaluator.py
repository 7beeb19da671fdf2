"""The evaluator agrees with the engine where it is exact, and is sensible where it estimates."""

from dataclasses import replace
from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest

from war_game.computer import habits, normal
from war_game.computer.evaluator import allowed_answers, appraise, war_chance
from war_game.computer.hands import allowed_cards, current_turn
from war_game.rules import Game, Rules, battle, card
from war_game.rules.cards import STANDARD
from war_game.rules.counts import score
from war_game.rules.game import SearchGame, state_of

STRATEGY = Rules(turn_up="from_hand", one_pass=True, even_deal=True, red_scores=True)
HABITS = None, habits.goes_to_war, habits.leads_highest, None, habits.hoards_court_cards


def position(rules, piles, won=((), ()), leader=0):
    """A game in which both piles' cards are known, and the leader has won the last battle."""
    game = SearchGame.from_piles(rules, piles)
    state = state_of(game)
    for player, cards in zip(state.players, won, strict=True):
        player.won = list(cards)
        state.run_ids |= dict.fromkeys(player.pile, player.seat)
    state.leader, state.battles, state.players[leader].last_win = leader, 1, 1
    battle.begin_battle(state)
    return game


def ending(seed, cards):
    """A close game with so many cards each. They are of few ranks, so that ties are common."""
    rng = Random(seed)
    flags = {option: rng.random() < 0.3 for option in ("peace", "aces_low")}
    rules = replace(STRATEGY, face_down=seed % 4, red_scores=rng.random() < 0.7, **flags)
    ranks = rng.sample(["2", "9", "Q", "K", "A"], (cards + 1) // 2 + rng.randrange(2))
    piles = [
        " ".join(rng.sample([rank + suit for rank in ranks for suit in suits], cards))
        for suits in ("SH", "CD")
    ]
    won = [[card(rank + suit) for rank in "34"[: rng.randrange(3)]] for suit in "HD"]
    game = position(rules, piles, won, leader=rng.randrange(2))
    if rng.random() < 0.4:
        game.play(rng.choice(game.decision.actions))
    return game


def every_order(game):
    """A copy of the game for each order that the two piles could be in."""
    for piles in product(*(permutations(player.pile) for player in state_of(game).players)):
        twin = game.branch()
        for player, pile in zip(state_of(twin).players, piles, strict=True):
            player.pile.clear()
            player.pile.extend(pile)
        yield twin


class BruteForce:
    """One seat's true chances, from playing every card in every order through the engine."""

    def __init__(self, seat, habits):
        self.seat, self.habits, self.known = seat, habits, {}

    def after(self, game, action):
        game = game.branch()
        game.play_unwatched(action)
        if game.decision.seat is not None:
            return self.chance(game)
        chances = []
        for twin in every_order(game):
            while twin.decision and twin.decision.seat is None:
                twin.play_unwatched("flip")
            chances.append(self.chance(twin))
        return fmean(chances)

    def chance(self, game):
        if game.outcome:
            return float(game.outcome.winner == self.seat)
        state, seat = state_of(game), game.decision.seat
        seen = [(*p.hand, frozenset(p.pile), p.said, score(p, game.rules)) for p in state.players]
        if (key := (seat, *seen)) not in self.known:
            cards = allowed_cards(self.habits[seat], current_turn(game))
            chances = [self.after(game, f"play {it}") for it in cards]
            self.known[key] = max(chances) if seat == self.seat else min(chances)
        return self.known[key]


@pytest.mark.parametrize(("cards", "games"), [(2, 100), (3, 200), (4, 100), (5, 20), (6, 2)])
def test_with_six_cards_or_fewer_the_chances_are_the_engines(cards, games):
    for seed in range(games):
        game, against, own = ending(seed, cards), HABITS[seed % 5], HABITS[seed % 3]
        seat, actions = game.decision
        engine = BruteForce(seat, {seat: own, 1 - seat: against})
        chances = {action: engine.after(game, action) for action in actions}
        appraisal = appraise(game.view(), against, own=own)
        assert appraisal.exact
        assert appraisal.chances == pytest.approx(chances, abs=1e-9), seed
        assert chances[appraisal.best] == pytest.approx(engine.chance(game))
        for action, answers in appraisal.answers.items():
            if seat == game.view().leader:
                (led := game.branch()).play_unwatched(action)
                assert engine.after(led, *answers) == pytest.approx(chances[action])
        for one, other in permutations(actions, 2):
            if chances[one] == pytest.approx(chances[other]):
                assert appraisal.chances[one] == appraisal.chances[other]


def wins_the_war(game, seat):
    game.play_out(battles=1)
    return game.table.seats[seat].wars


@pytest.mark.parametrize("cards", [2, 3, 4, 5, 6])
def test_the_chance_of_winning_a_war_is_the_engines(cards):
    wars = 0
    for seed in range(40):
        game = ending(seed, cards)
        view, seat = game.view(), game.decision.seat
        theirs = view.seats[1 - seat]
        for mine in view.seats[seat].hand:
            chances = set()
            for match in [theirs.said] if theirs.said else theirs.hand:
                if match.rank == mine.rank:
                    war = game.branch()
                    for it in [mine] if theirs.said else [mine, match]:
                        war.play_unwatched(f"play {it}")
                    chances.add(fmean(wins_the_war(twin, seat) for twin in every_order(war)))
            expected = pytest.approx(*chances) if len(chances) == 1 else None
            assert war_chance(view, mine) == expected, seed
            wars += len(chances)
    assert wars > 20


LOW, HIGH = "2{0} 2{1} 3{0} 3{1} 4{0} 4{1}", "Q{0} Q{1} K{0} K{1} A{0} A{1}"


@pytest.mark.parametrize(("mine", "theirs", "chance"), [(HIGH, LOW, 1), (LOW, HIGH, 0)])
def test_before_the_ending_a_war_is_counted_by_the_cards_in_the_piles(mine, theirs, chance):
    """The nine would win one point for certain, and the war is for more."""
    piles = [f"8H 5S 6S {theirs.format(*'SH')}", f"8D 9C 5C {mine.format(*'CD')}"]
    game = position(replace(STRATEGY, face_down=3), piles)
    game.play("play 8H")
    appraisal = appraise(game.view(), depth=1)
    assert war_chance(game.view(), card("8D")) == chance
    assert (appraisal.chances["play 8D"] > appraisal.chances["play 9C"]) == chance


def test_an_estimate_expects_only_the_answers_that_a_habit_allows():
    """The Herald could take the ten of hearts with his King, but he hoards it."""
    view = position(STRATEGY, ["10H 2S 3S 5S 6H 7S 8H", "KD 4D 9C 5C 6D 7C 8D"]).view()
    free, hoarding = appraise(view), appraise(view, habits.hoards_court_cards)
    assert allowed_answers(view, card("10H"), habits.hoards_court_cards) == [card("4D"), card("9C")]
    assert not free.exact
    assert free.answers["play 10H"] == ("play KD",) != hoarding.answers["play 10H"]
    assert hoarding.chances["play 10H"] > free.chances["play 10H"]


def test_an_estimate_is_certain_only_of_a_card_that_settles_the_game():
    """Seven points ahead with eight to play for, one more point puts the game out of reach."""
    piles = ["AH 2S 3S 4H 5H 6H 7S", "8D 9C 10C JD QD KD 7C"]
    won = [it for it in STANDARD if it.suit == "D" and it.rank < 8] + [card("2H")]
    chances = appraise(position(STRATEGY, piles, (won, ())).view()).chances
    assert chances["play AH"] == 1 > chances["play 2S"] > 0


@pytest.mark.parametrize("underdog", [False, True], ids=["searched", "sampled"])
def test_cards_that_differ_only_in_a_suit_that_does_not_count_have_the_same_estimate(underdog):
    rules = replace(STRATEGY, red_scores=False, underdog=underdog)
    piles = ["9S 4S 9H 2S 5H 7S JH KS QH 3H", "8C 10D 4C 2C 5D 7C JD KC AD 3D"]
    chances = appraise(position(rules, piles).view()).chances
    assert chances["play 9S"] == chances["play 9H"] != chances["play 4S"]


@pytest.mark.parametrize(
    "twist",
    [
        {"players": 3},
        {"one_pass": False},
        {"even_deal": False},
        {"underdog": True},
        {"automatic_war": True},
        {"short_war": "lose"},
        {"battle_limit": 40},
        {"wars_to_win": 5},
    ],
    ids=str,
)
def test_rules_that_the_lean_model_lacks_are_estimated_and_never_called_exact(twist):
    game = Game(replace(STRATEGY, deck="short", **twist), seed=1)
    for _ in range(30):
        if game.decision and game.table.seats[0].cards > 6:
            game.play_out(normal, battles=1)
    view = game.view()
    appraisal = appraise(view)
    assert not appraisal.exact
    assert all(0 < chance < 1 for chance in appraisal.chances.values())
    assert appraisal.chances[appraisal.best] == max(appraisal.chances.values())
    assert len(appraisal.answers[appraisal.best]) == len(view.seats) - 1
    assert appraise(view) == appraisal


def test_among_four_the_first_leads_chance_is_nearer_a_quarter_than_a_half():
    rules = Rules(players=4, turn_up="from_hand", one_pass=True, red_scores=True)
    appraisals = [appraise(Game(rules, deal).view()) for deal in range(30)]
    assert 0.15 < sum(it.chances[it.best] for it in appraisals) / 30 < 0.375
