"""Games, settings and records come back as they were left."""

import json
import sys

import pygame
import pytest
from folders import FILES, companies, copy_samples, family, keep, recorded, records, standings
from helpers import (
    LONG_GAME,
    a_war,
    play,
    played,
    reopened,
    seated,
    start,
    won_outright_by,
)
from senses import Robot

from war_game.family.players import rival
from war_game.play.advice import advice
from war_game.play.match import Match
from war_game.rules import Game, Rules
from war_game.storage import saved_game, settings
from war_game.ui.app import App
from war_game.ui.kit import theme


def test_a_game_saved_at_every_kind_of_decision_plays_on_identically(home):
    setup = seated(players=3, prisoners=True, underdog=True, automatic_war=True, battle_limit=25)
    whole, match, kinds = played(setup, 5), Match(setup, 5), set()
    while match.game.decision:
        keep(home, match)
        match = reopened(home).match
        kinds.add((match.game.decision.actions[0], match.game.table.war_round > 0))
        match.play(advice(match, "normal"))
    assert kinds == {
        ("flip", False),
        ("flip", True),
        ("pile", False),
        ("pass", False),
        ("pass", True),
    }
    assert (match.game.table, match.game.log) == (whole.game.table, whole.game.log)


@pytest.mark.parametrize("moment", [a_war, won_outright_by(0)], ids=["mid-war", "mid-choice"])
def test_enter_continues_at_the_same_table_after_showing_the_last_action(home, moment):
    with Robot(home) as robot:
        start(robot, seated(prisoners=True), moment)
        robot.press("space")
        robot.settle()
        left = robot.sight.words, list(robot.sight.faces)
    with Robot(home) as robot:
        robot.tap("Continue")
        assert robot.frame.progress < 1
        robot.wait(5, frame=1)
        assert (robot.sight.words, list(robot.sight.faces)) == left


def test_a_double_war_continues_with_its_face_down_cards_hidden(home):
    with Robot(home) as robot:
        start(robot, seated(), lambda step: step.table.war_round == 2)
        play(robot, "space", "space")
        left = robot.sight.caption, list(robot.sight.faces)
    with Robot(home) as robot:
        robot.tap("Continue")
        assert (robot.sight.caption[0], len(robot.sight.faces)) == ("WAR!", 2)
        robot.settle()
        assert (robot.sight.caption, list(robot.sight.faces)) == left


def test_a_game_that_was_only_opened_is_there_the_next_time_too(home):
    keep(home, played(seated(), 7, actions=5))
    before = (home / "game.json").read_bytes()
    with Robot(home) as robot:
        robot.wait(1)
    assert (home / "game.json").read_bytes() == before


def test_the_data_folder_is_made_when_it_is_first_needed(home):
    keep(home / "new/folder", played(seated(), 7, actions=5))
    assert reopened(home / "new/folder").match.actions == 5


@pytest.mark.usefixtures("no_races")
def test_a_game_is_saved_as_it_goes_and_resumes_with_autoplay_off(home, robot):
    robot.deal(seated(people=0), 1)
    robot.wait(8)
    battles = robot.table.match.game.battles
    robot.wait(1)
    assert reopened(home).match.game.battles >= battles
    robot.tap(":pause", "Title screen", "Continue")
    assert battles > 0
    robot.settle()
    actions = robot.table.match.actions
    robot.wait(5, frame=1)
    assert robot.table.match.actions == actions


def test_settings_are_remembered(home):
    with Robot(home) as robot:
        robot.tap("Options", "Table", ":back", "Choose a game", "Chaos")
        robot.tap("Fox", "A", "Done")
        robot.resize((900, 640))
        left = robot.settings
    with Robot(home) as robot:
        assert robot.settings == left
        assert (robot.app.window.native.size, left.felt) == ((900, 640), "blue")
        assert (left.setup.preset, left.setup.players[0].name) == ("chaos", "A")


@pytest.mark.parametrize("in_records", [False, True])
def test_a_finished_game_counts_once_wherever_the_program_died(home, monkeypatch, in_records):
    def die(*_):
        raise OSError("the power went")

    with monkeypatch.context() as patch:
        patch.setattr(
            "war_game.storage." + ("folder.Folder.remove" if in_records else "records.add"), die
        )
        keep(home, played(seated(battle_limit=5), 1))
    assert (home / "game.json").exists()
    assert reopened(home).unfinished == []
    assert [len(records(home)) for _ in range(2)] == [1, 1]
    assert not (home / "game.json").exists()


@pytest.mark.parametrize("chosen", [False, True])
def test_a_saved_game_says_what_the_manual_promises_and_keeps_who_it_is(home, chosen):
    match = played(seated(prisoners=True), 77, actions=9, deal_picked=chosen)
    keep(home, match)
    saved = json.loads((home / "game.json").read_bytes())
    assert (saved["version"], saved["deal"], saved["battles"]) == (4, 77, match.game.battles)
    loaded = reopened(home).match
    assert (loaded.id, loaded.deal_picked, loaded.setup) == (match.id, chosen, match.setup)


def test_a_game_that_was_stopped_is_recorded_so_even_after_a_crash(home):
    match = played(seated(), 3, actions=30)
    match.stop()
    (home / "game.json").write_bytes(saved_game.encode(match, order=0))
    [record] = records(home)
    assert (record.reason, record.battles, record.deal_picked) == (
        "stopped",
        match.game.battles,
        False,
    )


def test_every_game_is_added_to_the_records_in_turn(home):
    keep(home, *(played(seated(battle_limit=5), deal) for deal in (4, 5, 4)))
    assert [record.deal for record in records(home)] == [4, 5, 4]


@pytest.mark.parametrize(
    "page", ["options", "choose rules", "choose rules more", "choose rules endings"]
)
def test_every_value_that_a_menu_offers_can_be_read_back(robot, page):
    robot.settings.setup = seated(players=4, prisoners=True)
    robot.click(*page.split())
    offered = 0
    for widget in robot.app.scene.widgets():
        for value in getattr(widget, "values", [True, False] * hasattr(widget, "change")):
            widget.change(value)
            assert (
                settings.settings_in(json.loads(settings.encode(robot.settings))) == robot.settings
            )
            offered += 1
    assert offered > 12


def test_a_setting_that_is_changed_back_is_saved_again(home):
    keep(home)
    store = reopened(home)
    for volume in (30, 70):
        store.settings.volume = volume
        store.save()
        recorded(store)  # waits for the writer
    store.close()
    assert reopened(home).settings.volume == 70


def test_full_screen_is_remembered_unless_it_was_only_a_flag(home):
    pygame.display.init()
    pygame.font.init()
    App(reopened(home), fullscreen=True).close()
    assert not reopened(home).settings.fullscreen
    with Robot(home) as robot:
        robot.press("f11")
    with Robot(home) as robot:
        robot.tap("Options")
        assert robot.sight.is_on("Full screen")


@pytest.mark.parametrize(("battles", "kept"), [(1, False), (10, False), (11, True)])
def test_a_game_finished_by_hand_within_ten_battles_is_not_recorded(home, battles, kept):
    match = Match(seated(), 1)
    while match.game.battles < battles:
        match.play("flip")
    keep(home, match)
    with Robot(home) as robot:
        robot.tap("Continue")
        robot.settle()
        robot.tap(":pause", "Finish now")
        assert ("too short" in robot.sight.words[1]) != kept
        robot.tap("Finish")
        robot.settle()
    assert (len(records(home)), (home / "game.json").exists()) == (kept, False)


def test_finishing_is_remembered_on_continue(home):
    with Robot(home) as robot:
        start(robot, seated(), a_war)
        play(robot, "space")
        robot.tap(":pause", "Finish after this battle", "Finish")
    with Robot(home) as robot:
        robot.tap("Continue")
        assert "Last battle" in robot.sight.words
        robot.hold("space")
        robot.until(lambda: robot.screen == "Result")
        robot.tap(":chart")
        assert robot.sight.beside("Battles").words[0] == "1"


def test_a_long_game_is_offered_before_it_is_replayed_and_shows_its_progress(home):
    (home / "game.json").write_text(json.dumps(LONG_GAME))
    game = Game(Rules(players=3, pickup="winner_first"), 101)
    game.play_out(battles=50_000)
    with Robot(home) as robot:
        assert robot.app.store.unfinished[0].progress < 0.5
        assert any(words.endswith("50,000 battles played") for words in robot.sight.words)
        robot.tap("Continue")
        bars = []
        while robot.screen == "Loading":
            bars += [box.rect.w for box in robot.sight.of("box") if box.colour == theme.GOLD]
            robot.app.frame(0.1)
        assert bars == sorted(bars) and bars[0] < bars[-1]
        robot.settle()
        assert robot.sight.counts == [seat.cards for seat in game.table.seats if seat.cards]


def test_a_long_game_that_turns_out_to_be_over_goes_to_its_result(home):
    (home / "game.json").write_text(json.dumps(LONG_GAME | {"stopped": True}))
    with Robot(home) as robot:
        robot.tap("Continue")
        robot.until(lambda: robot.screen != "Loading")
        robot.tap(":chart")
        assert robot.sight.beside("Battles").words[0] == "50,000"


def test_a_new_game_asks_about_a_long_one_that_is_still_being_replayed(home):
    (home / "game.json").write_text(json.dumps(LONG_GAME))
    (home / "settings.json").write_text(json.dumps({"setup": LONG_GAME["setup"]}))
    with Robot(home) as robot:
        robot.tap("Choose a game", "Deal")
        assert "Our rules · 50,000 battles played" in robot.sight.words
        robot.tap("Start anew")
        robot.app.store.catch_up(seconds=60)
    assert reopened(home).match.actions == 0


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_linked_file_stays_a_link(home, tmp_path):
    elsewhere = copy_samples(tmp_path / "elsewhere")
    for file in elsewhere.iterdir():
        (home / file.name).symlink_to(file)
    store = reopened(home)
    store.settings.volume = 30
    for actions in (None, 2):  # one game is finished, and another begun
        store.begin(
            played(seated(battle_limit=5).played_by(store.settings.setup.players), 8, actions)
        )
        store.save()
        recorded(store)
    store.close()
    assert [(home / name).is_symlink() for name in FILES] == [True] * 3
    there = reopened(elsewhere)
    assert (there.settings.volume, there.match.actions, len(recorded(there))) == (
        30,
        2,
        3 + 2,
    )  # the sample's own game was finished too


def test_a_time_lapse_in_older_settings_opens_as_normal_speed(home):
    (home / "settings.json").write_text('{"version": 1, "speed": 60.0, "volume": 20}')
    store = reopened(home)
    assert (store.settings.speed, store.settings.volume, store.take_problems()) == (1, 20, [])


def test_the_files_of_version_1_open_whole(home):
    copy_samples(home)
    store = reopened(home)
    setup, match = store.settings.setup, store.match
    assert [player.name for player in setup.players] == ["Zoë", "Ελένη", ""]
    assert setup.people == match.setup.people == [0, 1]
    assert (setup.players[2].level, store.settings.felt, store.settings.speed) == (
        "hard",
        "blue",
        2,
    )
    assert (match.deal, match.game.battles, match.game.decision.actions[0]) == (2024, 30, "pass")
    assert [seat.cards for seat in match.game.table.seats] == [0, 11, 38]
    assert [(r.deal, r.reason) for r in recorded(store)] == [
        (1, "all_cards"),
        (2, "battle_limit"),
        (3, "stopped"),
    ]
    assert store.take_problems() == []


def test_the_files_of_version_1_with_its_optional_keys_open_whole(home):
    copy_samples(home, "1-all-keys")
    store = reopened(home)
    kept, match, [record] = store.settings, store.match, recorded(store)
    assert (kept.position, kept.maximised, kept.seat_keys) == ((40, 60), True, (4, 25, 16, 15))
    assert (len(kept.pads), match.deal, match.finishing, record.deal) == (1, 16, True, 5)
    assert kept.setup.rules.aces_low and match.setup.rules.aces_low and record.rules.aces_low
    assert store.take_problems() == []


def test_the_files_of_version_2_open_whole(home):
    """Fox became Zoë after the first game, and Bear, who played the second, was removed."""
    copy_samples(home, 2)
    store = reopened(home)
    kept, ours = store.settings, Rules(peace=True, prisoners=True)
    assert [person.face for person in store.family.people] == ["fox", "panda", "owl"]
    assert (kept.own[0].rules, store.family.climbed, kept.back) == (
        kept.setup.rules,
        {"fox": 1},
        "sunrise",
    )
    assert [(it.rules, it.minutes) for it in kept.own[1:]] == [
        (Rules(peace=True), 10),
        (ours, None),
    ]
    assert kept.setup.players[1] == rival("QH", "hard")
    assert (kept.large_print, kept.chatter) == (True, False)
    court, prisoners, children = (it.match for it in store.unfinished)
    assert (court.deal, court.actions, court.setup.court_rival) == (23, 7, "JH")
    assert (prisoners.deal, prisoners.actions, prisoners.setup.rules) == (22, 25, ours)
    assert (children.deal, children.rounds.seconds_left, children.rounds.last_battle) == (21, 0, 4)
    assert [(r.deal, r.reason) for r in recorded(store)] == [
        (11, "played_out"),
        (12, "clock"),
        (13, "first_out"),
        (14, "all_cards"),
        (16, "played_out"),
    ]
    assert store.take_problems() == []
    assert family(home) == ["Zoë", "小明", "مريم"]
    assert companies(home) == [["Zoë", "JH"], ["Zoë", "QH"], ["Zoë", "小明", "مريم"]]
    assert standings(home)[0] == {
        "Zoë": (5, 2),
        "小明": (1, 1),
        "مريم": (1, 0),
        "JC": (1, 1),
        "JC easy": (1, 0),
        "QH hard": (1, 1),
    }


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
    while not (match.committed and match.game.decision.seat is not None):
        match.play(match.game.decision.actions[-1 if match.game.table.pot else 0])
    keep(home, match)
    with Robot(home) as robot:
        robot.press("return")
        robot.settle()
        robot.press("return")
        robot.wait(1)
        assert robot.table.match.actions == match.actions + 2  # the other's choice, and the flip
