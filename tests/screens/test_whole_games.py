"""From launch to result, through posted events."""

from random import Random

import pygame
import pytest
from helpers import replayed, seated

from war_game.forecast import Length
from war_game.rules import Game
from war_game.setup import PRESETS
from war_game.ui.table.timing import pace

VARIANTS = [
    {},
    {"face_down": 3},
    {"face_down": 0},
    {"automatic_war": True},
    {"peace": True},
    {"prisoners": True},
    {"underdog": True, "face_down": 2},
    {"short_war": "lose", "face_down": 5},
    {"war_on": "any_tie"},
    {"pickup": "winner_first"},
    {"deck": "jokers", "wars_to_win": 1},
    {"deck": "short", "until_first_out": True},
    {"deck": "numbers"},
    {"prisoners": True, "peace": True, "underdog": True, "automatic_war": True, "face_down": 2},
]


def by_keys(robot, rng):
    dealer = robot.dealer
    if dealer.question:
        robot.press(*rng.choice([["return"], ["right", "return"], ["qpzm"[dealer.question.seat]]]))
    else:
        robot.press("qpzm"[rng.choice(sorted(dealer.awaited))])


def by_mouse(robot, rng):
    dealer, layout = robot.dealer, robot.table.layout
    if not dealer.question:
        robot.click(layout.pile(rng.choice(sorted(dealer.awaited))).rect.center)
    elif dealer.question.options:
        corner = layout.poses(dealer.frame.after)[rng.choice(dealer.question.options)].rect
        robot.click((corner.x + 8, corner.y + 8))
    else:
        robot.click(rng.choice([layout.pile, layout.prison])(dealer.question.seat).rect.center)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: "+".join(variant) or "classic")
def test_people_play_every_variant_to_the_end(robot, players, variant):
    rng = Random(players)
    robot.deal(seated(people=2, players=players, battle_limit=14, **variant), players)
    match = robot.table.match
    robot.settle(frame=5)
    while robot.screen == "TableScene":
        rng.choice([by_keys, by_mouse])(robot, rng)
        robot.settle(frame=5)
    assert robot.screen == "Result"
    assert match.game.outcome == replayed(match).outcome
    assert bool(match.choices) == match.setup.rules.prisoners


def test_enter_deals_a_classic_game_against_the_computer_and_it_plays_to_the_last_card(robot):
    robot.app.next_deal = 7
    robot.press("return", "g", *"=====")
    match = robot.table.match
    robot.settle()
    game = Game(PRESETS["Classic"].rules, 7)
    assert match.setup.people == [0]
    assert match.game.outcome == game.play_out()
    assert (robot.screen, match.game.table) == ("Result", game.table)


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
    assert dealer.frame.after.table == game.table


@pytest.mark.parametrize("seed", range(5))
def test_a_monkey_cannot_break_it(robot, seed, monkeypatch):
    """Five monkeys make 50,000 inputs between them."""
    rng, seen = Random(seed), set()
    monkeypatch.setattr("war_game.ui.app.randint", Random(seed).randint)
    monkeypatch.setattr("war_game.ui.scenes.new_game.work_on", lambda forecast, _: forecast.work())
    keys = "return space escape up down left right tab backspace q p z m g h t c = - f11".split()  # noqa: SIM905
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
            return pygame.Event(kind, button=1, rel=(1, 0), pos=app.canvas.pixel(at))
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

    for frame in range(1000):
        for _ in range(10):
            pygame.event.post(event())
        if frame % 300 == 0:
            robot.app.display.window.size = rng.randint(800, 1100), rng.randint(600, 700)
        robot.app.frame(rng.choice([0.016, 0.1, 1, 4]))
        seen.add(robot.screen)
    assert seen == {
        "Title",
        "NewGame",
        "Entry",
        "TableScene",
        "Pause",
        "Result",
        "Options",
        "Help",
        "Records",
        "Ask",
    }
    match = robot.app.store.match
    assert replayed(match).table == match.game.table
    assert not robot.app.notices.showing


def test_the_estimate_agrees_with_the_clock_in_autoplay(robot):
    setup = seated(people=0, battle_limit=90)
    length, seconds = Length(setup.rules, pace(setup, speed=3)), 0
    while not length.usual:
        length.work()
    robot.settings.speed = 3
    for deal in range(3):
        robot.deal(setup, deal)
        while robot.screen != "Result":
            robot.app.frame(0.25)
            seconds += 0.25
    assert length.usual[0] < seconds / 3 < length.usual[1]
