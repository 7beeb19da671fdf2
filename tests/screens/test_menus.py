"""Help, Options and the pause menu, and how the focus moves."""

import pygame
import pytest
from helpers import play, seated, stacked
from visiting import picture


@pytest.mark.parametrize(
    ("label", "field"),
    [
        ("Reduced motion", "reduced_motion"),
        ("Four-colour deck", "four_colours"),
        ("Large print", "large_print"),
        ("Rivals’ chatter", "chatter"),
    ],
)
def test_each_switch_is_for_what_it_says(robot, label, field):
    robot.tap("Options", label)
    assert getattr(robot.settings, field) == robot.sight.is_on(label) == (field != "chatter")


def test_large_print_makes_the_words_larger_and_changes_the_cards(robot):
    robot.tap("Options")
    before = robot.sight
    robot.tap("Large print")
    for words in ("Volume", "F11, on any screen"):
        assert robot.sight.find(words).ink.w > 1.15 * before.find(words).ink.w
    assert robot.sight.faces["9C"].what == "cards/large/9C.svg" != before.faces["9C"].what


@pytest.mark.usefixtures("pixels")
def test_the_backs_the_felt_and_the_inks_are_seen_to_change(robot):
    def inks():
        return {code[-1]: mark.colour for code, mark in robot.sight.faces.items()}

    robot.tap("Options")
    assert inks()["D"] == inks()["H"] != inks()["C"] == inks()["S"]
    assert pygame.Color(inks()["H"]).r > 150 > pygame.Color(inks()["S"]).r
    robot.tap("Four-colour deck", "Card backs", "Table")
    diamonds, clubs = pygame.Color(inks()["D"]), pygame.Color(inks()["C"])
    felt = robot.photograph().get_at((400, 570))
    assert diamonds.b > diamonds.g > diamonds.r and clubs.g > clubs.b > clubs.r
    assert felt.b > felt.g > felt.r
    assert robot.sight.of("art")[0].what == "backs/crimson.svg"


def test_a_change_of_volume_is_heard_at_that_volume_and_off_is_silent(robot):
    robot.tap("Options", "20%", "100%", "70%")
    soft, full, usual = (sound.volume for sound in robot.listen() if sound.name == "right")
    assert 0 < soft < usual < full == 1
    robot.tap("Off")
    assert (robot.listen(), robot.sight.chosen("Volume")) == ([], "Off")
    robot.tap("40%")
    assert "right" in robot.sounds()


def test_no_one_click_or_key_on_language_changes_it(robot):
    robot.tap("Options")
    row = robot.sight.ground("Language").rect
    for x in range(int(row.x) + 5, int(row.right), 40):
        robot.click((x, row.centery))
        robot.press("left", "right", "escape")
        assert (robot.screen, robot.settings.language) == ("Options", None)
    robot.tap("Language", "Deutsch")
    assert robot.sight.words[0] == "Sprache"


@pytest.mark.parametrize(
    ("button", "heading"),
    [("Choose a game", "Who’s playing?"), *((x, x) for x in ("How to play", "Records", "Options"))],
)
def test_the_titles_buttons_lead_where_they_say_and_back(robot, button, heading):
    robot.tap(button)
    assert robot.sight.words[0] == heading
    robot.tap(":back")
    assert robot.sight.focused == [button]


def test_closing_the_window_quits(robot):
    robot.post(pygame.QUIT)
    assert not robot.app.running


def test_the_focus_follows_the_mouse_the_arrows_and_tab(robot):
    robot.point_at(robot.sight.find("Records"))
    assert robot.sight.focused == ["Records"]
    for key, reached in [("left", "How to play"), ("right", "Records"), ("tab", "Options")]:
        robot.press(key)
        assert robot.sight.focused == [reached]
    robot.post(pygame.KEYDOWN, key=pygame.K_TAB, scancode=0, mod=pygame.KMOD_LSHIFT)
    assert robot.sight.focused == ["Records"]
    robot.tap("Options")
    for key, reached in [("down", "Volume"), ("down", "Narrator"), ("up", "Volume")]:
        robot.press(key)
        assert reached in robot.sight.focused


@pytest.mark.parametrize(
    ("axis", "value", "label", "shown"),
    [
        ("LEFTY", 30_000, "Narrator", []),
        ("LEFTY", -30_000, "Speed", []),
        ("LEFTX", 30_000, "Volume", ["100%"]),
        ("LEFTX", -30_000, "Volume", ["40%"]),
    ],
)
def test_a_trembling_stick_is_one_press_the_way_it_is_pushed(robot, axis, value, label, shown):
    robot.tap("Options")
    robot.press("down")
    axis = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
    for lean in (value, value // 2, value, 0):
        robot.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=lean)
    robot.wait(1)
    assert label in robot.sight.focused and shown in ([], [robot.sight.chosen("Volume")])


def test_a_held_arrow_repeats_after_a_pause_until_the_window_loses_the_focus(robot):
    robot.settings.setup = seated(deck="jokers", peace=True, underdog=True, aces_low=True)
    robot.tap("How to play")
    robot.hold("down")
    robot.wait(0.3)
    assert "A war" in robot.sight.focused
    robot.wait(0.3)
    reached = robot.sight.focused
    assert {"Peace", "Underdog"} & set(reached)
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.wait(0.5)
    assert robot.sight.focused == reached


@pytest.mark.parametrize("device", ["key", "button", "stick"])
def test_whatever_is_held_repeats_until_it_is_let_go(robot, device):
    def hold(down):
        if device == "key":
            robot.hold("down", pygame.KEYDOWN if down else pygame.KEYUP)
        elif device == "button":
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            robot.post(kind, instance_id=5, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        else:
            axis = pygame.CONTROLLER_AXIS_LEFTY
            robot.post(pygame.CONTROLLERAXISMOTION, instance_id=5, axis=axis, value=30_000 * down)

    robot.tap("How to play")
    hold(True)
    robot.wait(0.45, frame=0.05)
    hold(False)
    robot.wait(0.6)
    assert "Controls" in robot.sight.focused


def test_a_held_button_presses_once(robot):
    robot.tap("Options")
    robot.hold("space")
    robot.wait(0.6)
    assert robot.settings.speed == 2


def topics(robot):
    return [words for words in robot.sight.within(0, 80, 240, 640).words if words != "›"]


@pytest.mark.parametrize(
    ("options", "topic", "title", "winner"),
    [
        ({}, "A battle", "The highest card wins", ["9H"]),
        ({"peace": True}, "A battle", "The lowest card wins", ["7S"]),
        ({"turn_up": "from_hand"}, "A battle", "Play from a hand of three", ["JC"]),
        ({"turn_up": "sum"}, "A battle", "Two cards make a sum", ["6H", "7S"]),
        ({"short_war": "lose"}, "Running short loses", "Running short in a war", ["KD"]),
        ({"automatic_war": True}, "Automatic War", "A two starts a war", ["2H"]),
        ({"prisoners": True}, "Prisoners of War", "Playing a prisoner is a gamble", ["KD"]),
        ({"underdog": True}, "Underdog", "A hidden Jack steals the war", ["JD"]),
        (
            {"war_on": "any_tie", "players": 3},
            "Any tie is a war",
            "Which ties are wars?",
            ["5H", "5S"],
        ),
        ({"one_pass": True}, "One pass", "Once through the cards", ["9H"]),
        ({"minutes": 5}, "Rounds", "Rounds until the bell", ["#"]),
    ],
)
def test_help_has_a_lesson_for_each_rule_of_the_game_that_is_set_up(
    robot, options, topic, title, winner
):
    robot.settings.setup = seated(**options)
    robot.tap("How to play", topic)
    page = robot.sight.within(250, 100, 700, 520)
    assert (page.words[0], page.under("glow")) == (title, winner)
    assert not set(winner) & set(page.under("shade"))
    assert robot.sight.focused == ["›", topic] and len(topics(robot)) <= 4


@pytest.mark.parametrize(("down", "said"), [(0, "turns up again"), (3, "lays three cards")])
def test_during_a_game_help_is_about_that_game_and_its_war_has_its_cards_down(robot, down, said):
    robot.deal(seated(face_down=down, deck="jokers"), 1)
    robot.tap(":pause", "How to play", "A war")
    assert topics(robot) == ["A battle", "A war", "Jokers", "Controls"]
    assert len(robot.sight.cards) == 2 * (2 + down) and said in robot.sight.words[-1]


def test_classics_help_is_three_topics_with_the_controls_by_device(robot):
    robot.tap("How to play", "Controls")
    sight = robot.sight
    assert topics(robot) == ["A battle", "A war", "Controls"]
    line = sight.within(250, sight.find("Autoplay").rect.y, 700, 25)
    assert line.words == ["Autoplay", "G", "Its button", "Y"]
    for heading, cell in zip(("KEYBOARD", "MOUSE", "GAMEPAD"), line[1:], strict=True):
        assert sight.find(heading).rect.x == cell.rect.x


@pytest.mark.parametrize("button", ["Options", "How to play"])
def test_the_pause_menu_names_the_deal_and_its_pages_lead_back_to_the_game(robot, button):
    robot.deal(seated(), 4321)
    match = robot.table.match
    robot.press("escape")
    assert robot.sight.words[:2] == ["Paused", "Deal 4321"]
    robot.tap(button)
    assert robot.sight.words[0] == button
    robot.tap(":back", "Resume")
    assert robot.table.match is match
    robot.tap(":pause", "Quit")
    assert not robot.app.running


def test_choosing_a_game_from_the_pause_menu_keeps_the_one_in_hand(robot):
    match = stacked(robot, "AS 2S 3S", "KD 4D 5D")
    play(robot, "space")
    robot.tap(":pause", "Choose a game", ":back", "Continue")
    assert robot.table.match is match


@pytest.mark.usefixtures("pixels")
def test_behind_a_menu_is_the_screen_as_it_is_now(robot):
    """Blurred and dark, so this looks only for the pale patch that the cards make."""

    def field():
        return sum(robot.photograph().get_at((140, 260))[:3])

    stacked(robot, "7S 2S 3S", "7D 4D 5D", "2H 3H 4H")
    robot.press("escape")
    empty = field()
    play(robot, "escape", "space")
    robot.press("escape")
    assert field() > empty + 30


def test_the_mouse_hits_its_mark_on_a_high_dpi_screen(robot):
    class Dense:
        """A window with two pixels to each unit that the mouse moves in."""

        def __init__(self, window):
            self.size = (window.size[0] // 2, window.size[1] // 2)
            self.get_surface, self.flip = window.get_surface, window.flip
            self.destroy, self.id, self.position = window.destroy, window.id, window.position

    robot.app.window.native = Dense(robot.app.window.native)
    x, y = robot.sight.find("Options").pixels.center
    robot.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(x // 2, y // 2))
    assert robot.screen == "Options"


@pytest.mark.parametrize("size", [(800, 1400), (3440, 1000)])
def test_in_a_tall_or_wide_window_the_stage_is_in_the_middle_and_the_mouse_finds_it(robot, size):
    robot.resize(size)
    logo = picture(robot.sight, "logo").pixels
    assert logo.centerx == pytest.approx(size[0] / 2, abs=2)
    assert logo.centery == pytest.approx(size[1] / 2, abs=60)
    robot.post(pygame.MOUSEBUTTONDOWN, button=1, pos=robot.sight.find("Options").pixels.center)
    assert robot.screen == "Options"
