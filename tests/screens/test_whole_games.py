"""From launch to result, through posted events."""

from random import Random

import pygame
import pytest
from helpers import replayed, seated

from war_game.forecast import Length
from war_game.rules import Game, Rules
from war_game.ui.table.show.pace import pace

pytestmark = pytest.mark.usefixtures("no_felt")
NAMES = ("Ann", "Bo", "Cy", "Di")
NUMBERS = {str(n): n for n in range(2, 11)} | {"J": 11, "Q": 12, "K": 13, "A": 14, "X": 15}
SAID = "two three four five six seven eight nine ten Jack Queen King Ace Joker".split()  # noqa: SIM905


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 3, "peace": True, "face_down": 0},
        {"players": 4, "aces_low": True},
        {"deck": "jokers", "face_down": 3, "aces_low": True, "peace": True},
    ],
    ids=str,
)
def test_the_screen_shows_what_the_deal_must_lead_to(robot, options):
    """Only the deal comes from the product. The battles are worked out here, by hand."""
    setup = seated(people=4, names=NAMES, battle_limit=9, **options)
    rules, seats = setup.rules, range(setup.rules.players)
    piles = [list(map(str, seat.pile)) for seat in Game(rules, 16).table.seats]
    counts, wars = list(map(len, piles)), 0

    def strength(code):
        number = 1 if rules.aces_low and code[0] == "A" else NUMBERS[code[:-1]]
        return -number if rules.peace else number

    robot.deal(setup, 16)
    robot.settle()
    for battle in range(1, 10):
        assert robot.sight.counts == counts
        laid = 0
        while True:
            laid += 1 + rules.face_down * (laid > 0)
            up = [pile[laid - 1] for pile in piles]
            best = [code for code in up if strength(code) == max(map(strength, up))]
            robot.press("space")
            robot.until(lambda: robot.frame.moment and robot.frame.progress == 1)
            sight = robot.sight
            assert all(up[seat] in sight.lane(seat).field.faces for seat in seats)
            assert sorted(sight.field.under("glow")) == sorted(best)
            assert f"Battle {battle} of 9" in sight.words
            robot.settle()
            if len(best) == 1:
                break
        winner, wars = up.index(best[0]), wars + (laid > 1)
        said = sight.caption[-1].lower().removeprefix("peace: ")
        assert said.startswith(SAID[NUMBERS[best[0][:-1]] - 2].lower())
        piles = [pile[laid:] for pile in piles]
        counts = [
            count - laid + laid * len(seats) * (s == winner) for s, count in enumerate(counts)
        ]
    assert wars
    assert f"{NAMES[counts.index(max(counts))]} wins!" in robot.sight.words
    robot.tap(":chart")
    assert [int(robot.sight.beside(NAMES[seat]).words[-1]) for seat in seats] == counts


def by_keys(robot, seat, action):
    if action.startswith("take"):
        for _ in range(54):
            if robot.sight.field.under("glow") == [action.split()[1]]:
                break
            robot.press("right")
    keys = {2: "qp", 3: "qvp", 4: "qvmp"}[robot.table.match.setup.rules.players]
    robot.press(keys[seat] if action in ("flip", "pile", "pass") else "return")


def by_mouse(robot, seat, action):
    place = [plate[0] for plate in robot.sight.plates].index(NAMES[seat])
    if action.startswith("take"):
        robot.tap(action.split()[1])
    elif action == "prisoner":
        robot.tap(*robot.sight.home(place).faces)
    else:
        robot.tap(NAMES[seat])


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("use", [by_keys, by_mouse])
def test_each_choice_that_people_mean_is_the_one_that_is_made(robot, players, use):
    """The choices are drawn first, for a game that never meets the screen."""
    options = {"prisoners": True, "underdog": True, "automatic_war": True, "battle_limit": 10}
    setup, rng = seated(people=4, players=players, names=NAMES, **options), Random(players)
    game, spoken = Game(setup.rules, 5), set()
    robot.deal(setup, 5)
    while game.decision:
        robot.settle(frame=5)
        seat, action = game.decision.seat, rng.choice(game.decision.actions)
        if seat is None:
            for number, each in enumerate(game.table.seats):
                if each.cards and number not in spoken:
                    use(robot, number, action)
            spoken.clear()
        else:
            assert NAMES[seat] in robot.sight.caption[0]
            use(robot, seat, action)
            spoken |= {seat} if action in ("pile", "prisoner") else set()
        game.play(action)
        if len(spoken) == sum(each.cards > 0 for each in game.table.seats):  # all have laid
            game.play("flip")
            spoken.clear()
    robot.settle(frame=5)
    assert f"{NAMES[game.outcome.winner]} wins!" in robot.sight.words
    assert robot.app.store.match.game.table == game.table


def test_enter_deals_a_classic_game_against_a_rival_and_it_plays_to_the_last_card(robot):
    robot.app.sitting.next_deal = 7
    robot.press("return", "g", *"=====")
    robot.settle()
    game = Game(Rules(), 7)
    winner, wins = [("Fox", "wins!"), ("The Archer", "wins this one")][game.play_out().winner]
    assert {f"{winner} {wins}", "Nobody else has a card left"} < set(robot.sight.words)
    robot.tap(":chart")
    assert robot.sight.beside(winner).words[-1] == "52"
    assert robot.sight.beside("Battles").words[0] == str(game.battles)


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_frame_times_skips_and_resizes_ends_on_the_table_of_the_rules(robot, seed):
    rng = Random(seed)
    robot.deal(seated(people=seed % 3, players=2 + seed % 3, face_down=3, battle_limit=60), seed)
    dealer = robot.dealer
    while robot.screen == "TableScene":
        robot.app.frame(rng.choice([0, 0.001, 0.016, 0.1, 3]))
        if rng.random() < 0.03:
            robot.resize((rng.randint(800, 1400), rng.randint(600, 800)))
        elif robot.screen == "TableScene" and rng.random() < 0.5:
            robot.press(rng.choice(["space", "space", "q", "p", "t", "g", "=", "-"]))
    game = Game(dealer.match.setup.rules, seed)
    game.play_out()
    assert dealer.playback.frame.after.table == game.table


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_cannot_break_it(robot, seed, monkeypatch):
    """Two monkeys make 10,000 inputs between them."""
    rng, seen = Random(seed), set()
    monkeypatch.setattr("war_game.ui.menus.sitting.randint", Random(seed).randint)
    monkeypatch.setattr(robot.app.guard, "allows", lambda _: True)  # or few would get through
    monkeypatch.setattr("war_game.ui.menus.dealing.work_on", lambda forecast, _: forecast.work())
    keys = "return space escape up down left right tab backspace q p v m g h t c = - f11".split()  # noqa: SIM905
    robot.settings.setup = seated(people=2, players=3, prisoners=seed % 2 == 0, battle_limit=10)

    def event():
        app, roll = robot.app, rng.random()
        if roll < 0.45:
            key = rng.choice(keys)
            scancode = getattr(pygame, f"KSCAN_{key.upper()}", 0)
            kind = rng.choice([pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP])
            return pygame.Event(kind, key=pygame.key.key_code(key), scancode=scancode, mod=0)
        if roll < 0.8:
            anywhere = rng.uniform(-50, 1300), rng.uniform(-50, 770)
            at = rng.choice([anywhere, rng.choice(app.scene.widgets()).rect.center])
            kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION])
            return pygame.Event(kind, button=1, rel=(1, 0), pos=app.stage.canvas.pixel(at))
        if roll < 0.85:
            return pygame.Event(pygame.TEXTINPUT, text=rng.choice("a7Éж <\0\u200b\u0301😀\ud800"))
        pad = rng.randrange(5)
        return rng.choice(
            [
                pygame.Event(
                    pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=rng.randrange(15)
                ),
                pygame.Event(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=rng.randrange(15)),
                pygame.Event(
                    pygame.CONTROLLERAXISMOTION,
                    instance_id=pad,
                    axis=rng.randrange(3),
                    value=rng.randint(-32768, 32767),
                ),
                pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad),
            ]
        )

    for frame in range(250):
        for _ in range(20):
            pygame.event.post(event())
        if frame % 100 == 0:
            robot.app.window.native.size = rng.randint(800, 1100), rng.randint(600, 700)
        robot.app.frame(rng.choice([0.016, 0.1, 1, 4]))
        seen.add(robot.screen)
    assert seen > {
        "Title",
        "Choose",
        "Seating",
        "TableScene",
        "Pause",
        "Result",
        "Options",
        "Help",
        "Ask",
    }
    match = robot.app.store.match
    assert replayed(match).table == match.game.table
    assert not robot.app.notices.showing


def test_the_estimate_agrees_with_the_clock_in_autoplay(robot, monkeypatch):
    setup = seated(people=0, battle_limit=90)
    length, seconds = Length(setup.rules, pace(setup, speed=3)), 0
    while not length.usual:
        length.work()
    robot.settings.speed = 3
    monkeypatch.setattr("war_game.ui.table.scene.TableScene.draw", lambda _: None)  # for speed
    for deal in range(3):
        robot.deal(setup, deal)
        while robot.screen != "Result":
            robot.app.frame(0.25)
            seconds += 0.25
    assert length.usual[0] < seconds / 3 < length.usual[1]
