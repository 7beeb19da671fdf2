"""Any keyboard, mouse, pad or finger."""

from types import SimpleNamespace

import pupil
import pygame
import pytest
from helpers import EASY, play, seated, stacked
from senses import Robot

from war_game.family.players import Player, rival

FOUR = "AS 2S", "KD 2D", "QH 2H", "JC 2C"
# Each row of keys as SDL reports it, from the digits down.
US = "1234567890-= qwertyuiop[] asdfghjkl;' zxcvbnm,./"
LAYOUTS = {
    "American": US,
    "Russian": "1234567890-= йцукенгшщзхъ фывапролджэ ячсмитьбю.",
    "German": "1234567890ß´ qwertzuiopü+ asdfghjklöä yxcvbnm,.-",
    "French": "1234567890)= azertyuiop^$ qsdfghjklmù wxcvbn,;:!",
    "Turkish F": "1234567890/- fgğıodrnhpqw uieaütkmlyş jövcçzsb.,",
}


def have_laid(robot):
    return [seat for seat, cards in enumerate(robot.sight.laid) if cards]


@pytest.fixture(params=LAYOUTS)
def strike(request, robot, monkeypatch):
    """Presses a key by what is printed on it. A Russian one has its American letter too."""
    layout = LAYOUTS[request.param].replace(" ", "")
    printed = US.replace(" ", "") if request.param == "Russian" else layout
    positions = [pygame.key.ScancodeWrapper(range(512))[ord(key)] for key in US.replace(" ", "")]
    keys = dict(zip(positions, map(ord, layout), strict=True))
    monkeypatch.setattr("war_game.ui.device.sdl.key_at", lambda scancode: keys.get(scancode, 0))

    def strike(name):
        place = printed.index(name.lower().replace("−", "-"))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            robot.post(kind, key=ord(layout[place]), scancode=positions[place], mod=0)
        row = next(row for row in US.split() if US.replace(" ", "")[place] in row)
        return row.index(US.replace(" ", "")[place])  # how far across the keyboard it is

    return strike


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seats_named_key_works_and_they_run_from_left_to_right(robot, strike, players):
    stacked(robot, *FOUR[:players], people=4)
    across = []
    for seat, status in enumerate(robot.sight.statuses):
        across.append(strike(status.removeprefix("Key ")))
        robot.wait(0.3)
        assert have_laid(robot) == list(range(seat + 1))
    assert across == sorted(set(across))


def test_the_commands_work_by_the_keys_that_the_screen_names(robot, strike):
    robot.tap("How to play", "Controls")
    words = robot.sight.words
    slower, faster = words[words.index("Speed") + 1].split(" and ")
    stacked(robot, "AS 2S 3S", "KD 4D 5D", prisoners=True)
    for key, speed in [(faster, 2), (faster, 3), (slower, 2)]:
        strike(key)
        assert robot.settings.speed == speed
    strike("T")
    robot.settle()
    strike("H")
    assert robot.sight.caption[1].startswith("Hint: take the King")
    strike("G")
    strike("C")
    assert robot.sight.is_lit(":forward") and robot.sight.is_lit(":wand")


@pytest.mark.parametrize("mod", ["LCTRL", "RCTRL", "LALT", "RALT", "LGUI"])
def test_a_key_with_ctrl_alt_or_cmd_is_never_a_move(robot, mod):
    stacked(robot, *EASY, people=2, prisoners=True)
    play(robot, "space")
    before = robot.sight.words
    for key in ("c", "g", "h", "t", "p", "space", "=", "left", "escape", "tab", "return"):
        robot.hold(key, mod=getattr(pygame, f"KMOD_{mod}"))
    robot.wait(2, frame=1)
    assert (robot.sight.words, robot.settings.fullscreen) == (before, "ALT" in mod)


def test_the_french_minus_on_the_six_is_slower_and_no_other_six_is(robot, strike, request):
    stacked(robot, *EASY)
    strike("6")
    assert robot.settings.speed == (0.5 if "French" in request.node.name else 1)


def test_a_six_can_be_typed_in_a_sum(robot, strike):
    pupil.sit_down(robot, "add 10")
    pupil.flip(robot, "sum 4 2")
    strike("6")
    pupil.settle(robot)
    assert pupil.stars(robot) == [1]


def test_the_keypad_and_the_macs_full_screen_shortcut_work(robot):
    stacked(robot, *EASY)
    for key in (pygame.K_KP_PLUS, pygame.K_KP_PLUS, pygame.K_KP_MINUS, pygame.K_KP_ENTER):
        robot.post(pygame.KEYDOWN, key=key, scancode=0, mod=0)
    robot.hold("f", mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    robot.settle()
    assert (robot.settings.speed, robot.settings.fullscreen) == (2, True)
    assert robot.sight.counts == [8, 6]


def test_typing_is_switched_on_only_where_there_is_something_to_type(robot, monkeypatch):
    typing = []
    robot.open_profile()
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: typing.append(False))
    robot.tap(":back", "Profile", "Change the name")
    robot.press("return")
    assert typing == [False, False, True, False]


def test_a_key_or_pad_that_is_held_stops_at_a_new_screen_or_when_unplugged(robot):
    match = stacked(robot, *EASY)
    robot.hold("space")
    robot.press("escape", "escape")
    robot.wait(4, frame=0.5)
    robot.post(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_A)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.wait(4, frame=0.5)
    assert match.actions == 2


def test_shift_and_the_locks_change_nothing(robot):
    stacked(robot, *EASY)
    robot.hold("g", mod=pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert robot.sight.is_lit(":forward")


@pytest.mark.parametrize(
    ("key", "mod"), [("q", "LCTRL"), ("q", "LGUI"), ("w", "LGUI"), ("f4", "LALT")]
)
def test_the_usual_shortcuts_quit_without_a_move(robot, key, mod):
    match = stacked(robot, *EASY)
    robot.hold(key, mod=getattr(pygame, f"KMOD_{mod}"))
    assert (robot.app.running, match.actions) == (False, 0)


@pytest.mark.parametrize(("key", "mod"), [("v", "LCTRL"), ("v", "LGUI"), ("insert", "LSHIFT")])
def test_a_name_can_be_pasted(robot, key, mod):
    pygame.scrap.put_text(" Mary\r\nAnn\n")
    robot.open_profile()
    robot.tap("Change the name")
    robot.hold(key, mod=getattr(pygame, f"KMOD_{mod}"))
    assert robot.sight.words[1] == "Mary Ann"


def test_seat_keys_can_be_changed_swapped_and_put_back(home):
    with Robot(home) as robot:
        robot.tap("Options", "Keys and pads", "The seat on the left")
        robot.press("g")
        assert robot.sight.focused[-1] == "That key has another job"
        robot.press("a")
        robot.tap("The seat on the right")
        robot.press("v")
        robot.tap("The third seat")
        robot.press("escape")
    with Robot(home) as robot:
        stacked(robot, *FOUR, people=4)
        assert robot.sight.statuses == ["Key A", "Key P", "Key M", "Key V"]
        play(robot, "q", "v")
        assert have_laid(robot) == [3]
        robot.tap(":pause", "Options", "Keys and pads", "Usual keys")
        assert robot.sight.beside("The seat on the left").words[0] == "Q"


@pytest.mark.parametrize("button", ["LEFT", "MIDDLE", "RIGHT"])
@pytest.mark.parametrize("target", ["pile", "plate"])
def test_any_button_on_the_pile_or_the_plate_flips(robot, button, target):
    stacked(robot, *EASY)
    mark = robot.sight.pile(0) if target == "pile" else robot.sight.find("Space or click")
    robot.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_WHEELUP, pos=mark.pixels.center)
    robot.settle()
    assert robot.sight.counts == [7, 7]
    robot.post(
        pygame.MOUSEBUTTONDOWN, button=getattr(pygame, f"BUTTON_{button}"), pos=mark.pixels.center
    )
    robot.settle()
    assert robot.sight.counts == [8, 6]


def test_every_finger_counts_and_the_first_only_once(robot):
    stacked(robot, *EASY, people=2)
    piles = [robot.sight.pile(seat).pixels for seat in (0, 1)]
    for finger, pile in enumerate(piles):
        robot.post(pygame.FINGERDOWN, finger_id=finger, x=pile.centerx / 800, y=pile.centery / 600)
    robot.post(pygame.MOUSEBUTTONDOWN, button=1, pos=piles[0].center, touch=True)
    robot.wait(3, frame=1)
    assert robot.sight.counts == [8, 6]


def test_a_stick_flicked_across_the_middle_turns_round(robot):
    robot.tap("How to play", "A war")
    for value in (30_000, -30_000):
        robot.post(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTY,
            value=value,
        )
    assert "A war" in robot.sight.focused
    robot.wait(0.45, frame=0.05)
    assert "A battle" in robot.sight.focused


@pytest.fixture
def wake(monkeypatch):
    """Wakes a pad of this make and serial number, which SDL gives a new id each time."""
    pads = {}

    def controller(index):
        joystick = SimpleNamespace(get_instance_id=lambda: index, get_guid=lambda: pads[index][0])
        return SimpleNamespace(as_joystick=lambda: joystick)

    def wake(robot, make, serial=""):
        pads[id := len(pads)] = make, serial
        robot.post(pygame.CONTROLLERDEVICEADDED, device_index=id)
        return id

    monkeypatch.setattr("war_game.ui.device.pads.controller.Controller", controller)
    monkeypatch.setattr("war_game.ui.device.sdl.describe_pad", pads.get)
    return wake


def whose(robot, pad):
    stacked(robot, *EASY, people=2)
    robot.push("A", pad=pad)
    robot.settle()
    [seat] = have_laid(robot)
    return seat


def test_a_pad_is_for_the_next_person_wherever_they_sit_and_a_spare_one_helps(robot, wake):
    setup = seated().played_by([rival("JC"), Player(), Player("owl", "owl")])
    pads = [wake(robot, "xbox") for _ in range(3)]
    for pad, seats in zip(pads, ([0, 1], [0, 2], [0, 1]), strict=True):
        robot.deal(setup, 1)
        robot.settle()
        robot.push("A", pad=pad)
        robot.settle()
        assert have_laid(robot) == seats


def test_a_pads_x_lays_for_everybody(robot):
    stacked(robot, *EASY, people=2)
    robot.push("X")
    robot.settle()
    assert robot.sight.counts == [8, 6]


def test_a_playstations_buttons_are_called_by_their_shapes(robot, wake):
    wake(robot, "playstation")
    wake(robot, "xbox")
    stacked(robot, *EASY, people=2, prisoners=True)
    assert robot.sight.statuses == ["Q or pad ×", "P or pad A"]
    robot.tap(":pause", "How to play", "Controls")
    assert {"☐", "△", "L1 and R1"} < set(robot.sight.words)


@pytest.mark.parametrize("pads", [[("xbox", ""), ("nintendo", "")], [("xbox", "1"), ("xbox", "2")]])
def test_pads_keep_their_people_in_whatever_order_they_wake(home, wake, pads):
    with Robot(home) as robot:
        for pad in [wake(robot, *pad) for pad in pads]:
            robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        assert [whose(robot, wake(robot, *pad)) for pad in reversed(pads)] == [1, 0]
    with Robot(home) as robot:
        assert [whose(robot, wake(robot, *pad)) for pad in reversed(pads)] == [1, 0]


def test_pads_that_cannot_be_told_apart_can_be_handed_out_again(robot, wake):
    first, second = wake(robot, "xbox"), wake(robot, "xbox")
    robot.tap("Options", "Keys and pads", "Hand out the pads again")
    assert (whose(robot, second), whose(robot, first)) == (0, 1)


@pytest.mark.usefixtures("pixels")
def test_the_screen_is_kept_awake_only_during_play(robot):
    def awake():
        robot.app.frame(0)
        return not pygame.display.get_allow_screensaver()

    stacked(robot, *EASY)
    assert awake()
    robot.press("escape")
    assert not awake()
    robot.press("escape")
    assert awake()
    robot.photograph()
    robot.wait(130, frame=10)
    assert not awake()
