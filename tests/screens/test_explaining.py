"""The table teaches its own rules: the variants at the deal, the clock, and what wins a crown."""

from dataclasses import fields, replace

import pytest
from helpers import play, seated, stacked

from war_game.games.setup import Setup, ready_made
from war_game.play.match import Match
from war_game.rules import Rules
from war_game.rules.cards import DECKS
from war_game.rules.options import ALLOWED_VALUES, inactive_options
from war_game.ui.kit import theme

CHAOS = {
    "A Joker ranks above an Ace",
    "A war has three cards face down",
    "Any two starts a war",
    "A face-down Jack steals a lost war",
    "The first to 41 cards wins a crown",
}


def test_chaos_shows_its_variants_until_the_first_flip_which_they_do_not_delay(robot):
    robot.deal(ready_made("chaos"), 4)
    robot.settle()
    robot.wait(20, frame=5)
    assert set(robot.sight.words) > CHAOS and {"XR", "2H", "JD"} < set(robot.sight.briefing.faces)
    robot.press("space")
    assert robot.table.match.actions == 1 and not CHAOS & set(robot.sight.words)


def test_classic_has_nothing_to_explain(robot):
    robot.deal(Setup(), 4)
    robot.settle()
    assert not robot.sight.briefing


@pytest.mark.parametrize("field", [field.name for field in fields(Rules)][1:])
def test_every_variant_has_a_picture_and_words_of_its_own(robot, field):
    base = Rules(players=2 if field == "even_deal" else 3, one_pass=field == "red_scores")
    for value in set(ALLOWED_VALUES.get(field, [5])) - {getattr(base, field)}:
        rules = replace(base, **{field: value})
        assert field not in inactive_options(rules)
        robot.deal(Setup(rules), 0)
        robot.settle()
        briefing = robot.sight.briefing
        assert briefing.cards and max(len(words.split()) for words in briefing.words) >= 4


def test_with_hands_they_stay_while_a_rival_leads_and_go_when_the_person_plays(robot):
    robot.deal(ready_made("strategy"), 5)
    robot.settle()
    assert (
        robot.sight.laid[1] and "Hearts and diamonds count, and nothing else" in robot.sight.words
    )
    play(robot, "1")
    assert "Hearts and diamonds count, and nothing else" not in robot.sight.words


def test_the_clock_is_large_and_its_last_stretch_is_seen_and_heard(robot):
    robot.deal(seated(minutes=3), 4)
    robot.settle()
    robot.wait(20, frame=5)
    assert "3:00" in robot.sight.words  # the clock waits while the rules are read
    robot.press("space")
    robot.settle()
    heard = {}
    while (time := robot.sight.words[robot.sight.words.index("Round 1") - 1]) != "0:01":
        assert robot.sight.find(time).rect.h > 1.3 * robot.sight.find("Round 1").rect.h
        assert (robot.sight.ground(time).colour == theme.RED) == (time <= "0:30")
        heard[time] = robot.sounds()
        robot.wait(1, frame=1)
    assert [time for time in heard if "nudge" in heard[time]] == ["0:30"]
    assert [time for time in heard if "tick" in heard[time]] == [
        f"0:{n:02}" for n in range(15, 1, -1)
    ]


def test_between_two_three_quarters_of_the_cards_win_a_crown(robot):
    highs = [rank + suit for rank in "AKQJ" for suit in "SHDC"][:13]
    by_rank = sorted(DECKS["standard"], key=lambda card: card.rank)
    others = [str(card) for card in by_rank if str(card) not in highs]
    stacked(robot, " ".join(highs + others[26:]), " ".join(others[:26]), minutes=10)
    robot.press("g")
    robot.until(lambda: robot.frame.moment == "crown", frame=0.3)
    assert robot.sight.counts == [39, 13]
    assert robot.sight.caption == ["A crown for Fox!", "First to 39 cards"]


def test_ten_minutes_of_classic_are_nearly_always_a_race_of_several_rounds():
    """A person plays about 400 battles in that time."""
    rounds = []
    for deal in range(40):
        match = Match(Setup(minutes=10), deal)
        while match.rounds.battles < 400:
            match.deal_next_round() if match.game.is_over else match.play_unwatched("flip")
        rounds.append(len(match.rounds.dealt))
    assert sum(count >= 3 for count in rounds) >= 32


def test_the_chart_of_several_rounds_has_one_for_each_with_its_winner(robot):
    robot.deal(seated(people=2, minutes=3, battle_limit=1), 1)
    robot.press("g")
    robot.until(lambda: len(robot.table.match.rounds.dealt) == 3, frame=0.3)
    match = robot.table.match
    match.pass_time(180)
    robot.until(lambda: robot.screen == "Result", frame=1)
    robot.tap(":chart")
    winners = [robot.sight.beside(f"Round {number}").portraits for number in (1, 2, 3)]
    assert winners == [[("fox-glad", "owl-glad")[it.outcome.winner]] for it in match.rounds.dealt]


@pytest.mark.parametrize("options", [{}, {"turn_up": "from_hand"}])
def test_a_rivals_speech_leaves_every_name_in_sight(robot, options):
    robot.deal(seated(players=4, **options), 4)
    robot.settle()
    bubble, name = robot.sight.ground("Ready? Take aim!"), robot.sight.find("The Archer")
    assert not bubble.pixels.colliderect(name.ink)
