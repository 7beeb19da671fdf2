"""Each profile's place in the court, and the prizes that it wins."""

import json
from itertools import count

import pytest
from folders import change, keep, lose_the_family, records
from helpers import played, reopened

from war_game.family.players import ANIMALS, Player, rival
from war_game.family.prizes import animals, locked
from war_game.games.court import court_setup
from war_game.games.setup import Setup
from war_game.play.advice import advice, computers_action
from war_game.play.match import Match
from war_game.rules import Rules
from war_game.storage import saved_game

FOX, OWL = Player("fox", "fox"), Player("owl", "owl")


def ended(person, face, winner=0):
    matches = (played(court_setup(person, face), deal) for deal in count())
    return next(match for match in matches if match.game.outcome.winner == winner)


def climbed(home):
    return reopened(home).family.climbed


def test_each_person_climbs_a_ladder_of_their_own_under_any_name(home):
    keep(home, ended(FOX, "JC"), ended(FOX, "JH"), ended(OWL, "JC"))
    change(home, "fox", name="Zoë", face="cat")
    assert climbed(home) == {"fox": 2, "owl": 1}


@pytest.mark.parametrize(("face", "winner"), [("JD", 1), ("JC", 0)], ids=["lost", "beaten before"])
def test_a_loss_or_an_old_rung_moves_nobody(home, face, winner):
    keep(home, ended(FOX, "JC"), ended(FOX, "JH"))
    keep(home, ended(FOX, face, winner))
    assert climbed(home) == {"fox": 2}


def test_finishing_early_while_ahead_wins_no_rung(home):
    matches = (played(court_setup(FOX, "JC"), deal, actions=3) for deal in count())
    match = next(match for match in matches if match.game.table.seats[0].won)
    match.finish_unwatched()
    keep(home, match)
    assert (match.result.winner, climbed(home)) == (1, {})


def test_a_rung_that_was_won_just_before_a_crash_is_not_lost(home):
    (home / "game.json").write_bytes(saved_game.encode(ended(FOX, "JC"), order=0))
    reopened(home).close()
    assert (climbed(home), (home / "game.json").exists()) == ({"fox": 1}, False)


def claim(home, match, **changes):
    """The match is saved as version 3 would, with some of its set-up changed, and then opened."""
    document = json.loads(saved_game.encode(match, order=0)) | {"version": 3, "helped": False}
    document["setup"] |= changes
    (home / "game.json").write_text(json.dumps(document))
    reopened(home).close()
    return climbed(home)


def test_a_saved_game_cannot_claim_another_rivals_rung(home):
    assert claim(home, ended(FOX, "JH"), court_rival="KS") == {}


@pytest.mark.parametrize(
    ("rules", "rungs"),
    [
        (Rules(turn_up="from_hand", one_pass=True, peace=True), {"fox": 5}),
        (Rules(prisoners=True, battle_limit=120), {}),
    ],
    ids=["hands", "prisoners"],
)
def test_a_rung_of_the_earlier_ladder_keeps_its_rules_and_counts_if_it_has_hands(
    home, rules, rungs
):
    matches = (played(Setup(rules, (FOX, rival("QC"))), deal) for deal in count())
    won = next(match for match in matches if match.result.winner == 0)
    assert claim(home, won, court_rival="QC") == rungs
    assert [record.rules for record in records(home)] == [rules]


def test_a_rival_of_the_court_plays_the_same_after_a_break(home):
    def play_on(match, actions):
        while (decision := match.game.decision) and match.actions != actions:
            match.play(computers_action(match) if decision.seat else advice(match, "normal"))
        return match

    match = play_on(Match(court_setup(FOX, "JD"), 4), actions=10)
    keep(home, match)
    loaded = reopened(home).match
    assert loaded.setup.court_rival == "JD"
    assert play_on(loaded, None).choices == play_on(match, None).choices


def test_continuing_a_rung_does_not_make_it_the_familys_next_game(home):
    keep(home, played(court_setup(OWL, "JH"), 1, actions=3))
    store = reopened(home)
    store.resume_and_seat(store.unfinished[0])
    store.close()
    store = reopened(home)
    assert (store.settings.setup.preset, store.take_problems()) == ("classic", [])


def test_nothing_that_was_free_is_locked(home):
    family = reopened(home).family
    assert locked("back", family) == {"sunrise", "ocean", "honey", "royal"}
    assert locked("felt", family) == {"plum", "teal", "walnut", "midnight"}
    assert animals(family) == list(ANIMALS)


def test_a_prize_is_its_winners_alone(home):
    keep(home, *(ended(OWL, face) for face in ("JC", "JH", "JD")))
    family = reopened(home).family
    assert locked("back", family, OWL) == {"ocean", "honey", "royal"}
    assert (animals(family, OWL), animals(family, FOX)) == ([*ANIMALS, "tiger"], [*ANIMALS])


def test_a_family_that_is_lost_gets_back_the_rungs_that_the_records_show(home):
    keep(home, ended(FOX, "JC"), ended(FOX, "JH"), ended(FOX, "JD", winner=1))
    lose_the_family(home)
    assert climbed(home) == {"fox": 2}
