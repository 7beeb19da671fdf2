"""Games, settings and records come back as they were left."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from helpers import a_war, eventually, played, seated, start, won_outright_by
from robot import Robot

from war_game.match import Match
from war_game.rules import Game, Rules
from war_game.storage.standings import Standings
from war_game.storage.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"


def keep(home, *matches):
    store = Store(home)
    for match in matches:
        store.match = match
        store.save()
    store.close()


def records(home):
    store = Store(home)
    store.save()
    found = store.read_records()
    store.close()
    return found


def test_a_game_saved_at_every_kind_of_decision_plays_on_identically(home):
    setup = seated(players=3, prisoners=True, underdog=True, automatic_war=True, battle_limit=25)
    whole, match, kinds = played(setup, 5), Match(setup, 5), set()
    while match.game.decision:
        keep(home, match)
        match = Store(home).match
        kinds.add((match.game.decision.actions[0], match.game.table.war_round > 0))
        match.play(match.advice("normal"))
    assert kinds == {
        ("flip", False),
        ("flip", True),
        ("pile", False),
        ("pass", False),
        ("pass", True),
    }
    assert (match.game.table, match.story.counts) == (whole.game.table, whole.story.counts)


@pytest.mark.parametrize("moment", [a_war, won_outright_by(0)], ids=["mid-war", "mid-choice"])
def test_enter_continues_at_the_same_table_after_showing_the_last_action(home, moment):
    with Robot(home) as robot:
        start(robot, seated(prisoners=True), moment)
        robot.press("space")
        robot.settle()
        left = robot.dealer.frame.after
    with Robot(home) as robot:
        assert robot.app.scene.focused().label == "Continue"
        robot.press("return")
        assert robot.dealer.frame.progress < 1
        robot.wait(5)
        assert robot.dealer.frame.after._replace(view=None) == left._replace(view=None)


def test_a_game_is_saved_as_it_goes_and_resumes_with_autoplay_off(home, robot):
    robot.deal(seated(people=0), 1)
    robot.wait(8)
    battles = robot.table.match.game.battles
    robot.wait(1)
    eventually(lambda: (home / "game.json").exists() and Store(home).match.game.battles >= battles)
    robot.click("Menu", "Title screen", "first")
    assert battles > 0
    assert not robot.dealer.autoplay


def test_starting_over_an_unfinished_game_asks_first(robot):
    robot.press("return")
    match = robot.table.match
    robot.click("Menu", "New game", "Deal")
    robot.press("return")
    assert (robot.screen, robot.app.store.match) == ("NewGame", match)
    robot.click("Deal", "Start anew")
    assert robot.table.match is not match


def test_settings_are_remembered(home):
    with Robot(home) as robot:
        robot.click("Options", "Table", "Back", "New game", "Chaos", "name 0", "A", "Done")
        robot.resize((900, 640))
        left = robot.settings
    with Robot(home) as robot:
        assert robot.settings == left
        assert (robot.app.display.window.size, left.felt, left.setup.names[0]) == (
            (900, 640),
            "blue",
            "A",
        )


@pytest.mark.parametrize("recorded", [False, True])
def test_a_finished_game_counts_once_wherever_the_program_died(home, monkeypatch, recorded):
    def die(*_):
        raise OSError("the power went")

    with monkeypatch.context() as patch:
        patch.setattr(
            "war_game.storage." + ("folder.Folder.remove" if recorded else "records.add"), die
        )
        keep(home, played(seated(battle_limit=5), 1))
    assert (home / "game.json").exists()
    assert Store(home).unfinished is None
    assert [len(records(home)) for _ in range(2)] == [1, 1]
    assert not (home / "game.json").exists()


def test_stopped_and_chosen_games_count_but_set_no_record(home):
    setup = seated(people=2, names=("Ann", "Bo", "", ""))
    stopped, chosen, fair = (
        played(setup, 2, actions=3),
        played(setup, 3, chosen=True),
        played(setup, 4),
    )
    stopped.game.stop()
    keep(home, stopped, chosen, fair)
    standings = Standings(records(home))
    assert standings.longest.deal == standings.shortest.deal == standings.biggest_war.deal == 4
    wins = [[m.game.outcome.winner for m in (stopped, chosen, fair)].count(seat) for seat in (0, 1)]
    assert set(standings.tallies) == {("Ann", 3, wins[0]), ("Bo", 3, wins[1])}
    [rivalry] = standings.rivalries
    assert (rivalry.wins, rivalry.losses) == (max(wins), min(wins))


def test_a_record_can_be_dealt_again_and_clearing_asks_first(home):
    keep(home, played(seated(players=3, peace=True, battle_limit=9), 77))
    with Robot(home) as robot:
        robot.click("Records", "Longest game")
        match = robot.table.match
        assert (match.deal, match.setup.rules) == (77, Rules(players=3, peace=True, battle_limit=9))
        robot.click("Menu", "Title screen", "Records", "Clear records")
        robot.press("return")
        assert (home / "records.jsonl").exists()
        robot.click("Clear records", "Clear")
        assert robot.app.scene.standings.games == 0
        assert not (home / "records.jsonl").exists()


def test_ten_thousand_games_among_many_names_can_be_paged_through(home):
    line, rng = (
        json.loads((FIXTURES / "version-1/records.jsonl").read_bytes().splitlines()[0]),
        Random(0),
    )
    names = [f"Cousin {number}" for number in range(12)]
    games = (line | {"id": str(n), "names": rng.sample(names, 2)} for n in range(10_000))
    (home / "records.jsonl").write_text("\n".join(map(json.dumps, games)))
    with Robot(home) as robot:
        robot.click("Records", "Page", "Page")
        assert (robot.app.scene.standings.games, robot.app.scene.first) == (10_000, 14)


def test_the_files_of_version_1_open_whole(home):
    shutil.copytree(FIXTURES / "version-1", home, dirs_exist_ok=True)
    store = Store(home)
    setup, match = store.settings.setup, store.match
    assert setup.names == ("Zoë", "Ελένη", "Computer")
    assert (setup.players[2].level, store.settings.felt, store.settings.speed) == (
        "hard",
        "blue",
        2,
    )
    assert (match.deal, match.game.battles, match.game.decision.actions[0]) == (2024, 30, "pass")
    assert [seat.cards for seat in match.game.table.seats] == [0, 11, 38]
    assert [(r.deal, r.reason) for r in store.read_records()] == [
        (1, "all_cards"),
        (2, "battle_limit"),
        (3, "stopped"),
    ]
    assert store.notices() == []


@pytest.mark.parametrize(
    ("options", "top", "battles"),
    [
        ({}, "10C 7S 9C 4H 7C", 878),
        (
            {
                "players": 4,
                "deck": "jokers",
                "face_down": 3,
                "automatic_war": True,
                "underdog": True,
            },
            "9D JS QD 2H 8C",
            26,
        ),
        (
            {"players": 3, "deck": "short", "prisoners": True, "peace": True, "short_war": "lose"},
            "KC 8C 10D JC QD",
            77,
        ),
    ],
)
def test_a_deal_number_means_the_same_game_in_every_release(options, top, battles):
    game = Game(Rules(**options), seed=2024)
    assert " ".join(map(str, game.table.seats[0].pile[:5])) == top
    game.play_out(lambda game: game.decision.actions[-1])
    assert game.battles == battles


def test_whoever_had_chosen_before_the_break_need_not_press_again(home):
    match = Match(seated(people=2, prisoners=True), 1)
    while not (match.spoken and match.game.decision.seat is not None):
        match.play(match.game.decision.actions[-1 if match.game.table.pot else 0])
    keep(home, match)
    with Robot(home) as robot:
        robot.press("return")
        robot.settle()
        robot.press("return")
        robot.wait(1)
        assert robot.table.match.actions == match.actions + 2  # the other's choice, and the flip
