"""From launch to result, through posted events."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from helpers import play, played, replayed, seated

from war_game.computer.forecast import LengthForecast
from war_game.games.setup import ready_made
from war_game.rules import Game, Rules
from war_game.rules.game import LoggedGame
from war_game.ui.table.pace import pace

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
            robot.until(lambda: robot.frame.moment in ("verdict", "war"), frame=0.05)
            robot.app.frame(robot.frame.timing.move - robot.frame.elapsed - 1e-6)
            sight = robot.sight
            assert all(up[seat] in sight.battle(seat).faces for seat in seats)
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
            if robot.sight.caged == [action.split()[1]]:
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
    game, spoken, pressed = Game(setup.rules, 5), set(), set()
    robot.deal(setup, 5)
    while game.decision:
        robot.settle(frame=5)
        seat, action = game.decision.seat, rng.choice(game.decision.actions)
        if seat is None:
            for number, each in enumerate(game.table.seats):
                if each.cards and number not in spoken | pressed:
                    use(robot, number, action)
                    robot.settle(frame=5)
            spoken, pressed = set(), set()
        elif seat in pressed:  # flipping on from the spoils plays the pile too
            action = "pile"
        else:
            use(robot, seat, action)
        if action == "pass":
            pressed = {seat}
        elif action in ("pile", "prisoner"):
            spoken.add(seat)
        if action == "prisoner":  # whoever has one too may think again
            seats = game.table.seats
            pressed = {s for s in pressed if not (seats[s].prisoner and seats[s].pile)}
        game.play(action)
    robot.settle(frame=5)
    assert f"{NAMES[game.outcome.winner]} wins!" in robot.sight.words
    assert robot.app.store.match.game.table == game.table


def test_enter_deals_a_classic_game_against_a_rival_and_it_plays_to_the_last_card(robot):
    robot.app.since_launch.next_deal = 7
    robot.press("return", "g", *"=====")
    robot.settle()
    game = Game(Rules(), 7)
    winner, wins = [("Fox", "wins!"), ("The Archer", "wins this one")][game.play_out().winner]
    assert {f"{winner} {wins}", "Nobody else has a card left"} < set(robot.sight.words)
    robot.tap(":chart")
    assert robot.sight.beside(winner).words[-1] == "52"
    assert robot.sight.beside("Battles").words[0] == str(game.battles)


def deal_tile(robot, *taps):
    robot.app.since_launch.next_deal = 7
    robot.tap("Choose a game", *taps)
    robot.click("challenge" if "The court" in taps else "start")
    robot.settle()
    return robot.table.match


def assert_result(robot, game):
    heading = ["Fox wins!", "The Archer wins this one"][game.outcome.winner]
    assert heading in robot.sight.words
    robot.tap(":chart")
    assert robot.sight.beside("Battles").words[0] == f"{game.battles:,}"


@pytest.mark.parametrize("tile", ["Strategy", "The court"])
def test_a_game_from_the_hand_is_played_out_by_clicking_the_lowest_card(robot, tile):
    match, clicked = deal_tile(robot, tile), []
    while robot.screen == "TableScene":
        hand = list(robot.sight.within(robot.sight.stations[0].home.hand.inflate(0, 100)).faces)
        if robot.sight.statuses[0] == "Your turn":
            clicked.append(f"play {hand[0]}")
        robot.tap(*hand[:1] or [robot.sight.pile(0)])
        robot.settle(frame=9)
    game, choices, own = (
        LoggedGame(match.setup.rules, 7, leader=1),
        iter(match.choices),
        iter(clicked),
    )
    while game.decision:
        seat = game.decision.seat
        action = "flip" if seat is None else next(choices)
        game.play(next(own) if seat == 0 else action)
    assert (len(clicked) > 15, game.table) == (True, match.game.table)
    assert_result(robot, game)


@pytest.mark.parametrize(
    ("taps", "setup"),
    [
        (["Our rules", "Prisoners of War"], seated(prisoners=True)),
        (["Chaos", "One game"], replace(ready_made("chaos"), minutes=None)),
        (["Our rules", "Peace", ":back"], seated(peace=True)),
    ],
    ids=["Prisoners", "Chaos", "Our rules"],
)
def test_a_long_game_that_is_left_to_itself_ends_as_normal_would_end_it(robot, taps, setup):
    deal_tile(robot, *taps)
    robot.press("g", "c", *"=====")
    robot.until(lambda: robot.screen == "Result", frame=1)
    assert_result(robot, played(setup, 7).game)


def test_three_minutes_are_played_by_hand_until_the_clock_stops_it(robot):
    deal_tile(robot, "3 min")
    for _ in range(20):
        play(robot, "space")
    robot.wait(180, frame=90)
    while robot.screen == "TableScene":
        robot.settle()
        play(robot, "space")
    assert "Time is up, and the most crowns win" in robot.sight.words
    game = Game(Rules(), 7)
    for _ in range(20):
        game.play("flip")
    game.play_out(battles=1 + bool(game.table.pot))
    game.stop()
    assert_result(robot, game)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.usefixtures("pixels")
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


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "turn_up": "from_hand", "tied_only": True},
        {"people": 4, "players": 4, "turn_up": "from_hand", "one_pass": True},
        {"people": 2, "players": 3, "turn_up": "difference", "one_pass": True},
        {"people": 3, "players": 4, "tied_only": True, "one_pass": True},
        {"people": 2, "players": 3, "prisoners": True, "one_pass": True},
        {"players": 4, "turn_up": "product", "automatic_war": True, "until_first_out": True},
    ],
    ids=str,
)
def test_random_input_reaches_the_end_with_the_table_of_the_rules(robot, options):
    rng, keys = Random(1), [*"qvmp123hg=", "space", "right", "right", "return", "return"]
    robot.deal(seated(deck="numbers", battle_limit=5, **options), 1)
    dealer = robot.dealer

    def fumble():
        if rng.random() < 0.2:
            robot.click((rng.uniform(0, 960), rng.uniform(170, 720)))
        else:
            robot.press(
                *rng.choice([[rng.choice(keys)], ["left"] * rng.randint(1, 3) + ["return"]])
            )
        return dealer.over

    robot.until(lambda: dealer.over or fumble(), frame=5)
    assert dealer.match.game.table == replayed(dealer.match).table
    assert dealer.playback.frame.after.table == dealer.match.game.final_table


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.usefixtures("pixels")
def test_a_monkey_cannot_break_it(robot, seed, monkeypatch):
    """Two monkeys make 10,000 inputs between them."""
    rng, seen = Random(seed), set()
    monkeypatch.setattr("war_game.ui.menus.since_launch.Random", lambda: rng)
    # The guard notes where each input lands, and stops none, or few would get through.
    monkeypatch.setattr(robot.app.guard, "allows", lambda _: seen.add(robot.screen) or True)
    monkeypatch.setattr("war_game.ui.menus.setup_page.ESTIMATE_SECONDS", 0)
    keys = [*"qpvmghtc=-12", "return", "space", "escape", "tab", "backspace", "f11"]
    keys += ["up", "down", "left", "right"]
    game = [{"prisoners": True}, {"turn_up": "from_hand", "tied_only": True}][seed]
    robot.settings.setup = seated(people=2, players=3, battle_limit=4 - 2 * seed, **game)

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
        if frame == 100:  # the result is a long way for a monkey, so once it is given a start
            robot.deal(seated(people=0, battle_limit=1), seed)
            robot.settle()
        for _ in range(20):
            pygame.event.post(event())
        if frame % 100 == 0:
            robot.app.window.native.size = rng.randint(800, 1100), rng.randint(600, 700)
        robot.app.frame(rng.choice([0.016, 0.1, 1, 4]))
        seen.add(robot.screen)
    assert seen > {
        "Title",
        "Choose",
        "PlayerPicker",
        "TableScene",
        "Pause",
        "Result",
        "Options",
        "Help",
        "Ask",
    }
    match = robot.app.store.match
    assert match.setup.in_rounds or replayed(match).table == match.game.table
    assert not robot.app.notices.waiting


def test_the_estimate_agrees_with_the_clock_in_autoplay(robot, monkeypatch):
    setup = seated(people=0, battle_limit=90)
    length, seconds = LengthForecast(setup.rules, pace(setup, speed=3)), 0
    while not length.usual:
        length.work()
    robot.settings.speed = 3
    monkeypatch.setattr(
        "war_game.ui.table.table_scene.TableScene.draw", lambda _: None
    )  # for speed
    for deal in range(3):
        robot.deal(setup, deal)
        while robot.screen != "Result":
            robot.app.frame(0.25)
            seconds += 0.25
    assert length.usual[0] < seconds / 3 < length.usual[1]
