"""Every menu, by mouse, keyboard or pad alone."""

from dataclasses import fields

import pupil
import pytest
from helpers import play, seated, stacked
from visiting import climb, faces, game, keep, watch_to_the_end

from war_game.family.players import Player
from war_game.rules import Rules
from war_game.ui.kit import theme
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.widgets import Choices

CHANGED = Rules(
    players=3,
    deck="jokers",
    face_down=2,
    automatic_war=True,
    peace=True,
    prisoners=True,
    underdog=True,
    short_war="lose",
    war_on="any_tie",
    pickup="winner_first",
    battle_limit=10,
    until_first_out=True,
    wars_to_win=1,
    aces_low=True,
    tied_only=True,
    one_pass=True,
    turn_up="from_hand",
    even_deal=True,
    red_scores=True,
)


def presser(robot, device):
    def push(key):
        robot.push("A" if key == "return" else f"DPAD_{key.upper()}")

    return robot.press if device == "keyboard" else push


def walk_to(robot, id, press):
    """Down to the widget's line, and then along it."""
    scene = robot.app.scene
    for _ in range(40):
        if scene.focus == id:
            return
        here, [there] = scene.focused(), [w for w in scene.widgets() if w.id == id]
        beside = isinstance(here, Button) and abs(here.rect.centery - there.rect.centery) < 1
        press("right" if beside else "down")
    pytest.fail(f"{id} cannot be reached on {robot.screen}")


def next_choice(row):
    """Where the value is that Enter would move on to."""
    values = list(row.values)
    return row.pills[values[(values.index(row.value) + 1) % len(values)]].center


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def device(request):
    return request.param


@pytest.fixture
def use(robot, device):
    def use(*ids):
        for id in ids:
            if device == "mouse":
                [widget] = [widget for widget in robot.app.scene.widgets() if widget.id == id]
                robot.click(next_choice(widget) if isinstance(widget, Choices) else id)
            else:
                walk_to(robot, id, press := presser(robot, device))
                press("return")

    return use


def every_menu(robot, home):
    """Stops at each, when it is at its fullest."""

    def stops(*ids):
        for id in ids:
            robot.click(id)
            if id not in ("leave", "no", "cancel"):
                yield

    robot.family.people += tuple(Player(f"C{n}", "pig", f"C{n}") for n in range(20))
    climb(robot, fox=6)
    pupil.enrol(robot, "add 5")
    robot.family.learners["fox"].stars = 20
    keep(robot, *(game(f"fox C{n}", 0, biggest_war=6) for n in range(9)))
    for people, seats in [(2, 2), (2, 3), (3, 3), (3, 4), (1, 3)]:
        stacked(robot, *["AS 2S", "KD 4D", "3H 5H", "6C 7C"][:seats], people=people)
        play(robot, "space")
    robot.settings.setup = seated(players=3, prisoners=True)
    robot.settings.keep(robot.settings.setup)
    yield from stops("pause", "finish", "no", "title", "help", "leave", "records", "progress")
    yield from stops("leave", "clear", "no", "leave", "options", "keys", "leave", "language")
    yield from stops("leave", "leave", "choose", "court", "leave", "ours", "own 0", "seat 1")
    yield from stops("leave", "seat 0", "profile", "rename", "cancel", "leave", "leave")
    yield from stops("classic", "rules", "endings", "leave", "more", "deal")
    yield from stops("cancel", "start")
    robot.click("continue")
    watch_to_the_end(robot)
    yield
    yield from stops("figures", "leave", "title", "numbers", "face 1", "leave", "face 0")
    yield from stops("shelf fox", "leave")
    robot.click("play")
    yield from stops("pause")
    robot.click("resume")
    pupil.play_through(robot)
    yield


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_the_arrows_reach_every_widget_of_every_menu_and_it_shows_a_ring(robot, home, device):
    visited = set()
    for _ in every_menu(robot, home):
        visited.add(robot.screen)
        assert robot.app.scene.focused(), robot.screen
        for widget in robot.app.scene.widgets():
            walk_to(robot, widget.id, presser(robot, device))
            ring = [mark for mark in robot.sight.of("outline") if mark.colour == theme.IVORY][-1]
            assert widget.rect.collidepoint(ring.rect.center), f"{widget.id} on {robot.screen}"
    assert len(visited) == 26


def test_every_rule_the_seats_a_name_and_a_deal_number_can_be_set(robot, use):
    use("choose", "rules", "more", "even_deal", "leave", "leave")
    use("add", "face KS", "seat 1", "face owl", "seat 0", "profile", "face cat", "leave")
    use("leave", "name 0", "key Z", "key O", "key É", "done", "seat 2", "level", "leave", "rules")
    use("face_down", "automatic_war", "peace", "prisoners", "underdog", "short_war", "aces_low")
    use(
        "more", "deck", "turn_up", "war_on", "pickup", "tied_only", "deal", "key 4", "key 2", "done"
    )
    use(
        "leave",
        "endings",
        "until_first_out",
        "minutes",
        "one_pass",
        "red_scores",
        "battle_limit",
        "wars_to_win",
    )
    use("start")
    match = robot.table.match
    assert all(getattr(CHANGED, field.name) != field.default for field in fields(Rules))
    assert (match.setup.rules, match.deal, match.setup.people) == (CHANGED, 42, [0, 1])
    assert match.setup.minutes == 3
    assert set(faces(robot.sight)) == {"cat", "owl", "KS"}
    assert {"Zoé", "Owl", "The Old King", "Hard"} < set(robot.sight.words)


def test_a_game_can_be_played_paused_finished_and_dealt_again(robot, use, device):
    robot.app.since_launch.next_deal = 8
    use("play")
    robot.settle()
    flip, pause = {
        "mouse": (lambda: robot.click((480, 360)), lambda: robot.tap(":pause")),
        "keyboard": (lambda: robot.press("space"), lambda: robot.press("escape")),
        "pad": (lambda: robot.push("A"), lambda: robot.push("START")),
    }[device]
    flip()
    robot.settle()
    assert sorted(robot.sight.counts) == [25, 27]
    pause()
    use("finish", "yes")
    robot.settle()
    use("figures", "same_deal")
    assert (robot.table.match.deal, robot.table.match.actions) == (8, 0)


def test_a_rung_can_be_picked_and_a_card_played_from_the_hand(robot, use, device):
    climb(robot, fox=2)
    robot.app.since_launch.next_deal = 4
    use("choose", "court", "JH", "challenge")
    robot.settle()
    lowest = next(iter(robot.sight.faces))
    if device == "mouse":
        robot.tap(lowest)
    else:
        for key in ("right", "return"):
            presser(robot, device)(key)
    assert (robot.table.match.setup.court_rival, robot.table.match.choices) == (
        "JH",
        [f"play {lowest}"],
    )


def test_a_step_can_be_picked_and_a_sum_answered(robot, use, device):
    use("numbers", "face 0", "step 8", "play")
    press = presser(robot, device)
    if device == "mouse":
        robot.click(robot.app.scene.layout.homes[0].pile.rect.center)
    else:
        robot.press("space") if device == "keyboard" else robot.push("A")
    pupil.settle(robot)
    right = pupil.right_answer(robot.sight)
    if device == "mouse":
        pupil.say(robot, right)
    else:
        for _ in range(3):
            if robot.sight.focused != [str(right)]:
                press("right")
        press("return")
        pupil.settle(robot)
    assert pupil.stars(robot) == [1]


def test_every_option_can_be_changed(robot, use):
    switches = ("Reduced motion", "Four-colour deck", "Full screen")
    use("options")
    assert not any(map(robot.sight.is_on, switches))
    use("speed", "volume", "reduced_motion")
    use("back", "felt", "four_colours", "fullscreen")
    assert all(map(robot.sight.is_on, switches))
    shown = {"Card backs": "Crimson", "Table": "Blue"}
    assert {label: robot.sight.beside(label).words[0] for label in shown} == shown
    use("leave")
    chosen = robot.settings
    assert (chosen.speed, chosen.volume, chosen.back, chosen.felt) == (2, 100, "crimson", "blue")
    assert chosen.reduced_motion and chosen.four_colours
    assert (chosen.fullscreen, robot.screen) == (True, "Title")
    robot.press("f11")
    assert not chosen.fullscreen
