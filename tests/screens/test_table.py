"""Flipping, choosing, hurrying and skipping."""

import shutil

import pygame
import pytest
from helpers import a_war, played, seated, start, won_outright_by
from robot import FRAME, Robot

from war_game.assets import asset
from war_game.setup import PRESETS


def laid(robot):
    return [len(seat.laid) for seat in robot.dealer.frame.after.table.seats]


def headlines(robot):
    """Everything that is said, until the table next waits."""
    said = []

    def listen():
        said.append(robot.dealer.frame.after.headline)
        return robot.dealer.awaited or robot.dealer.question

    robot.until(listen)
    return said


def test_the_cards_turn_together_when_the_last_person_has_laid(robot):
    match = start(robot, seated(people=3, players=4), won_outright_by(0))
    robot.press("z", "q", "q", "m")
    robot.wait(1)
    picture = robot.dealer.frame.after
    assert (laid(robot), match.actions) == ([1, 0, 1, 1], 0)
    assert picture.hidden == set(picture.table.pot)
    robot.press("p")
    robot.settle()
    assert match.game.battles == 1


def test_a_persons_key_lays_all_their_cards_for_a_war(robot):
    start(robot, seated(people=2, face_down=3), a_war)
    robot.press("space")
    robot.settle()
    robot.press("p")
    robot.wait(1)
    assert laid(robot) == [1, 5]


def test_seat_keys_go_by_position_and_learn_their_names(robot):
    start(robot, seated(people=2), won_outright_by(0))
    robot.post(pygame.KEYDOWN, key=pygame.K_a, scancode=pygame.KSCAN_Q, mod=0)  # AZERTY
    assert laid(robot) == [1, 0]
    assert robot.table.prompts.own_key(0) == "A"


def test_a_press_shows_in_the_next_frame_and_a_battle_takes_about_a_second(robot):
    start(robot, seated(), won_outright_by(0))
    before = robot.photograph()
    robot.hold("space")
    assert pygame.image.tobytes(robot.app.canvas.surface, "RGB") != pygame.image.tobytes(
        before, "RGB"
    )
    robot.release("space")
    robot.wait(0.9, FRAME)
    assert not robot.dealer.awaited
    robot.wait(0.3, FRAME)
    assert robot.dealer.awaited


def test_presses_during_an_animation_hurry_it_and_only_one_is_kept(robot):
    match = start(robot, seated(), won_outright_by(0))
    robot.press("space", "space", "space", "space")
    robot.wait(0.3, FRAME)
    assert match.actions == 2
    robot.wait(10)
    assert match.actions == 2


def test_a_kept_press_never_answers_a_choice(robot):
    match = start(robot, seated(prisoners=True), won_outright_by(0))
    while not robot.dealer.question:
        robot.hold("space")
    robot.wait(5)
    assert (robot.dealer.question.kind, match.choices) == ("take", [])


def test_holding_a_key_keeps_flipping_until_it_is_let_go(robot):
    match = start(robot, seated(), won_outright_by(0))
    robot.hold("space")
    robot.wait(8)
    robot.release("space")
    flips = match.actions
    robot.wait(8)
    assert match.actions == flips > 2


def test_nobodys_key_answers_anothers_choice(robot):
    match = start(robot, seated(people=2, prisoners=True), won_outright_by(1))
    robot.press("space")
    robot.settle()
    robot.press("q", "space", "z")
    robot.click(robot.table.layout.pile(0).rect.center)
    assert match.choices == []
    assert robot.table.prompts.status(1) == "Choosing…"
    robot.press("p")
    assert match.choices == ["pass"]


def test_each_pad_is_one_persons(robot):
    setup = seated(people=2, prisoners=True)
    match = start(robot, setup, won_outright_by(1))
    robot.push("A", pad=40)
    assert laid(robot) == [1, 0]
    robot.push("A", pad=41)
    robot.settle()
    robot.push("X", "A", pad=40)
    assert match.choices == []
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=40)
    robot.push("X", pad=41)
    assert match.game.table.seats[1].prisoner


def test_choosing_counts_as_the_press_for_the_flip(robot):
    match = start(robot, seated(prisoners=True), won_outright_by(0))
    for key in ("space", "return"):
        robot.press(key)
        robot.settle()
    prisoner = match.game.table.seats[0].prisoner
    robot.click(robot.table.layout.prison(0).rect.center)
    robot.until(lambda: robot.dealer.frame.beat.moment)
    assert robot.dealer.frame.after.table.seats[0].up is prisoner


def test_a_hint_says_what_hard_would_do_and_does_not_do_it(robot):
    match = start(robot, seated(players=4, prisoners=True), won_outright_by(0))
    robot.press("space")
    robot.settle()
    robot.press("h")
    assert (robot.table.chooser.hinted, match.choices) == (match.advice("hard"), [])
    assert robot.table.cues().hint.startswith("Hint: take")


def test_autoplay_waits_at_a_choice_unless_it_may_choose(robot):
    match = start(robot, seated(prisoners=True), won_outright_by(0))
    robot.press("g")
    robot.wait(10)
    assert match.actions == 1
    robot.click("Choose for me")
    robot.wait(10)
    assert match.game.battles > 3


def test_a_skip_stops_as_the_next_war_is_declared(robot):
    match = start(robot, seated(), won_outright_by(0))
    robot.press("t")
    robot.settle()
    assert robot.dealer.frame.after.banner == "WAR!"
    assert match.game.battles > 0
    assert match.story.wars == []


def test_once_every_person_is_out_the_computers_play_on_and_can_be_skipped(robot):
    setup = seated(players=3, face_down=5, deck="short")
    stories = (played(setup, deal, actions=20) for deal in range(99))
    early_exit = next(m for m in stories if m.game.decision and not m.story.counts[-1][0])
    robot.deal(setup, early_exit.deal)
    robot.hold("space")
    robot.until(lambda: robot.screen != "TableScene" or not robot.dealer.people, frame=0.5)
    assert robot.dealer.autoplay
    assert "Skip to end" in [widget.label for widget in robot.table.widgets()]


def test_skipping_to_the_end_reaches_the_result(robot):
    robot.deal(seated(people=0, players=3), 1)
    robot.press("t")
    robot.wait(10)
    assert robot.screen == "Result"


def test_the_top_speed_plays_a_long_game_in_a_minute_without_flashing(robot):
    robot.settings.speed = 60
    robot.deal(seated(people=0, pickup="winner_first", players=3), 4)
    match, pictures = robot.table.match, []
    for _ in range(6 * 60):
        robot.app.frame(FRAME)
        if not pictures or robot.dealer.frame.after != pictures[-1]:
            pictures.append(robot.dealer.frame.after)
    assert match.game.battles > 150  # in a tenth of a minute
    assert 6 < len(pictures) <= 3 * 6


def test_finishing_waits_for_the_war_in_hand(robot):
    match = start(robot, seated(), a_war)
    robot.press("space")
    robot.settle()
    robot.click("Menu", "Finish after this battle")
    robot.wait(3)
    assert match.game.outcome is None
    robot.hold("space")
    robot.until(lambda: robot.screen == "Result")
    robot.press("space")
    assert (robot.screen, match.game.battles, match.game.outcome.reason) == ("Result", 1, "stopped")


def test_nothing_moves_while_paused_or_minimised(robot):
    match = start(robot, seated(), won_outright_by(0))
    robot.press("g", "escape")
    robot.wait(5)
    robot.press("escape")
    robot.post(pygame.WINDOWMINIMIZED)
    robot.wait(5)
    assert match.actions == 1


@pytest.mark.parametrize(
    ("options", "event", "caption"),
    [
        ({"automatic_war": True}, ("reason", "two"), "A two! Automatic war"),
        ({"underdog": True}, ("jack", None), "Underdog: a hidden Jack steals it"),
        ({"players": 3, "war_on": "any_tie"}, ("reason", "lower_tie"), "any tie is a war"),
        ({"peace": True}, ("reason", "low_card"), "Peace: "),
    ],
)
def test_a_caption_says_why(robot, options, event, caption):
    field, value = event
    match = start(
        robot,
        seated(**options),
        lambda step: hasattr(step.event, field) and value in (None, getattr(step.event, field)),
    )
    said = []
    while not match.game.battles:
        robot.press("space")
        said += headlines(robot)
    assert any(caption in headline for headline in said)


def test_who_wins_gives_nothing_away_and_takes_only_the_right_answer(robot):
    match = start(robot, PRESETS["Little ones"], won_outright_by(1))
    robot.hold("space")
    robot.wait(3)
    robot.press("q", "return", "t")
    asking, cues = robot.dealer.frame.after, robot.table.cues()
    assert (asking.headline, asking.lit, asking.dim) == ("Who wins?", set(), set())
    assert (cues.pointed, cues.glowing) == (None, [])
    assert [seat.cards for seat in asking.table.seats] == [17, 17]

    robot.release("space")
    for wrong in ("=", robot.table.layout.spot(0).center):
        robot.click(wrong)
        robot.settle()
        assert robot.dealer.frame.after.headline.startswith("Not quite")
    robot.click(robot.table.layout.spot(1).center)
    robot.settle()
    assert [seat.cards for seat in robot.dealer.frame.after.table.seats] == [17, 19]
    assert match.actions == 1


def test_a_tie_is_answered_with_the_tie_sign_by_keyboard_too(robot):
    start(robot, PRESETS["Little ones"], a_war)
    robot.press("space")
    robot.settle()
    robot.press("right", "right", "return")
    robot.settle()
    assert robot.dealer.frame.after.banner == "WAR!"


def test_sounds_follow_the_game_and_obey_mute(robot):
    robot.settings.muted = True
    pygame.mixer.stop()
    start(robot, seated(), a_war)
    assert not pygame.mixer.get_busy()
    robot.settings.muted = False
    robot.press("space")
    robot.settle()
    assert pygame.Channel(0).get_sound()
    assert not any(pygame.Channel(other).get_busy() for other in range(2, 8))


def test_the_meter_shows_chances_from_the_table_on_screen(robot):
    robot.settings.meter = True
    match = start(robot, seated(), won_outright_by(0))
    before = match.game.view()
    robot.press("space")
    assert robot.dealer.frame.settled.view == before != match.game.view()
    robot.until(lambda: robot.table.cues().chances)
    assert sum(robot.table.cues().chances) == pytest.approx(1, abs=0.05)


def test_stray_files_among_the_sounds_do_not_silence_the_game(home, tmp_path, monkeypatch):
    sounds = shutil.copytree(asset("sounds"), tmp_path / "sounds")
    for stray in (".DS_Store", "._deal.wav", "Thumbs.db"):
        (sounds / stray).write_bytes(b"not a sound")
    monkeypatch.setattr("war_game.ui.sound.asset", lambda _: sounds)
    with Robot(home) as robot:
        pygame.mixer.stop()
        robot.press("return")
        assert pygame.mixer.get_busy()
