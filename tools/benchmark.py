"""Measures each figure in docs/performance.md beside its baseline, in one run.

On Linux: xvfb-run -s "-screen 0 3840x2160x24" python tools/benchmark.py [--opengl] [figure]
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

import msgspec
import pygame
from robot import FRAME, Robot

from war_game.computer import choose
from war_game.family.players import COURT, rival
from war_game.games.presets import PRESETS
from war_game.games.setup import Setup
from war_game.play.match import Match
from war_game.rules import Game, Rules
from war_game.rules.cards import STANDARD
from war_game.storage import records, saved_game
from war_game.storage.store import Store
from war_game.ui.kit.artwork import Art, render
from war_game.ui.kit.routes import Go

HD, FULL_HD, UHD = (1280, 720), (1920, 1080), (3840, 2160)
COMPUTERS = tuple(map(rival, COURT))
CARD_WIDTH = 180  # of the baseline's cards, in canvas units
TRIPLE_WAR = Setup(Rules(players=4, face_down=3, deck="jokers"), COMPUTERS), 167  # in battle 1
PLAIN_BATTLES = Setup(Rules(battle_limit=10), COMPUTERS), 3  # with no war
LONG_GAME = Setup(Rules(players=3, prisoners=True, pickup="winner_first")), 101  # if all pass

ENDLESS = Setup(Rules(players=3, pickup="winner_first"), COMPUTERS), 101  # 700,000 battles
MENUS = {  # each screen, and the buttons that lead to it from the title
    "Title": "",
    "Choose a game": "choose",
    "Rules and variants": "choose rules",
    "The court": "choose court",
    "Players": "choose add",
    "Options": "options",
    "How to play": "help",
    "Records": "records",
    "Numbers": "numbers",
    "Pause, an overlay": "play pause",
    "Finish, an overlay": "play pause finish",
}
FRAME_TARGETS = {FULL_HD: 2.3, UHD: 1.6}  # times a bare frame

# Each of these prints a line once it has painted.
BLANK = """
import pygame
pygame.display.init()
window = pygame.Window("Blank", (1184, 666))
window.get_surface().fill("black")
window.flip()
print(flush=True)
"""
TITLE = """
import os
from war_game.__main__ import main
from war_game.ui.device.pads import Pads
Pads.start = lambda _: (print(flush=True), os._exit(0))  # the first thing after painting
main()
"""


@contextmanager
def window(size: tuple[int, int]) -> Iterator[Robot]:
    with tempfile.TemporaryDirectory() as home, Robot(Path(home), size) as robot:
        robot.photograph()
        yield robot


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def report(figure: str, ours: float, unit: str, target: float, baseline: float = 0) -> None:
    """With a baseline, the target is a multiple of it."""
    score = ours / baseline if baseline else ours
    against = f"{score:.2f} times {baseline:.3g} {unit}, " if baseline else ""
    verdict = "met" if score <= target else "MISSED"
    print(f"{figure}: {ours:.3g} {unit} ({against}target {target:g}: {verdict})", flush=True)


def launch() -> None:
    def until_painted(program: str, saved: bytes = b"") -> float:
        with tempfile.TemporaryDirectory() as home:
            Path(home, "settings.json").write_text('{"window": [1184, 666]}')  # as the blank one
            if saved:
                Path(home, "game.json").write_bytes(saved)
            start = time.perf_counter()
            env = os.environ | {"WAR_GAME_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            with subprocess.Popen(
                [sys.executable, "-c", program], stdout=subprocess.PIPE, env=env
            ) as child:
                assert child.stdout and child.stdout.readline()
                return 1000 * (time.perf_counter() - start)

    saved = long_save(50_000)
    runs = [
        (until_painted(BLANK), until_painted(TITLE), until_painted(TITLE, saved)) for _ in range(15)
    ]
    blank, title, resumed = map(statistics.median, zip(*runs, strict=True))
    report("Launch", title, "ms", 1.6, blank)
    report("Launch with a 50,000-battle save, against none", resumed, "ms", 1.1, title)


def long_save(battles: int) -> bytes:
    match = Match(*ENDLESS)
    while match.game.battles < battles:
        match.play_unwatched("flip")
    return saved_game.encode(match, order=0)


def long_game() -> None:
    def replay() -> None:
        game = saved_game.SavedGame.load(next(saved_game.files()), saved)
        while not game.ready:
            game.replay_some()

    def play_out() -> None:
        Game(ENDLESS[0].rules, ENDLESS[1]).play_out(battles=50_000)

    saved = long_save(50_000)
    ours, plain = (min(timed(work) for _ in range(3)) for work in (replay, play_out))
    report("Replaying 50,000 battles, against play_out", ours, "ms", 5, plain)
    with window(HD) as robot:
        robot.deal(*ENDLESS)
        robot.press("t")
        start = time.perf_counter()
        while robot.frame.moment != "end":
            robot.app.tick()
        report("Skipping to the end of 700,000 battles", time.perf_counter() - start, "s", 15)


def paced(frame: Callable[[], object], done: Callable[[int], bool]) -> list[float]:
    """The time that each frame takes, at sixty a second."""
    clock, times = pygame.Clock(), list[float]()
    while not done(len(times)):
        clock.tick(60)
        times.append(timed(frame))
    return times


def play_timed(robot: Robot, setup: Setup, deal: int) -> tuple[list[float], list[float]]:
    """The times of all a game's frames, and of only those in which the table is drawn."""
    looks = []

    def over(_: int) -> bool:
        looks.append(robot.app.scene.animation_state())
        return robot.screen == "Result"

    robot.deal(setup, deal)
    times = paced(lambda: robot.app.frame(FRAME), over)
    changes = zip(times, pairwise(looks), strict=True)
    return times, [taken for taken, (before, after) in changes if before != after]


def bare_frame(robot: Robot) -> float:
    """The median time that it takes to copy an image over the whole window, and present it."""
    surface = robot.app.stage.canvas.surface
    background = surface.copy()

    def frame() -> None:
        surface.blit(background)
        robot.app.window.native.flip()

    return statistics.median(paced(frame, lambda frames: frames == 120))


def frames_at(size: tuple[int, int], warm: bool) -> None:
    with window(size) as robot:
        app = robot.app
        for _ in range(1 + warm):
            war, war_drawn = play_timed(robot, *TRIPLE_WAR)
        battles, battles_drawn = play_timed(robot, *PLAIN_BATTLES)

        surface, width = app.stage.canvas.surface, app.stage.canvas.pixels(CARD_WIDTH)
        background = surface.copy()
        cards = [render(Art(f"cards/{card}.svg", "#000"), width, 0) for card in STANDARD]

        def plain_frame() -> None:
            surface.blit(background)
            for place, card in enumerate(cards):
                surface.blit(card, (place % 13 * size[0] // 15, place // 13 * size[1] // 5))
            app.window.native.flip()

        bare = bare_frame(robot)
        plain = paced(plain_frame, lambda frames: frames == 600)
    for game, times, drawn in (
        ("plain battles", battles, battles_drawn),
        ("the triple war", war, war_drawn),
    ):
        label = f"Median frame that is drawn, {size[1]}p, {game}"
        report(label, statistics.median(drawn), "ms", FRAME_TARGETS[size], bare)
        print(f"  ({len(drawn) / len(times):.0%} of the frames are drawn)")
    label = f"99th-percentile frame, {size[1]}p {'warm' if warm else 'cold'}"
    slow, plain_slow = (statistics.quantiles(times, n=100)[-1] for times in (war, plain))
    report(label, slow, "ms", 1.3 if warm else 1.8, statistics.median(plain))
    print(f"  (the baseline's own 99th percentile is {plain_slow:.3g} ms)")


def frames() -> None:
    frames_at(FULL_HD, warm=False)
    frames_at(UHD, warm=True)


def menus() -> None:
    """Each screen fades in, and then has its focus moved in every frame."""

    for size, target in FRAME_TARGETS.items():
        with window(size) as robot:
            robot.app.store.begin(finished_game())  # for the records
            bare, fading = bare_frame(robot), list[float]()
            for name, buttons in MENUS.items():
                robot.app.follow(Go.TITLE)
                robot.wait(2)
                robot.click(*buttons.split())
                fading += paced(partial(robot.app.frame, FRAME), lambda frames: frames == 9)
                robot.until(lambda: robot.app.scene.at_rest)
                robot.photograph()
                times = paced(partial(robot.hold, "tab"), lambda frames: frames == 90)
                label = f"Median frame, {size[1]}p, {name}"
                report(label, statistics.median(times), "ms", target, bare)
        report(f"Median frame, {size[1]}p, a fade", statistics.median(fading), "ms", target, bare)


def resize() -> None:
    for largest in (FULL_HD, UHD):
        with window(HD) as robot:
            robot.deal(*TRIPLE_WAR)
            paced(
                lambda: robot.app.frame(FRAME),
                lambda _: len(robot.frame.after.table.pot) > 40,
            )
            stalls = []
            for step in range(1, 41):
                robot.app.window.native.size = (
                    800 + (largest[0] - 800) * step // 40,
                    600 + (largest[1] - 600) * step // 40,
                )
                stalls.append(timed(lambda: robot.app.frame(FRAME)))
            at_rest = paced(lambda: robot.app.frame(FRAME), lambda frames: frames == 60)
        report(f"Longest stall, resizing a triple war up to {largest[1]}p", max(stalls), "ms", 100)
        report("  and once the drag rests", max(at_rest), "ms", 100)


def idle() -> None:
    def load(robot: Robot) -> float:
        settled = time.perf_counter() + 2
        while time.perf_counter() < settled:
            robot.app.tick()
        start, busy = time.perf_counter(), time.process_time()
        while time.perf_counter() < start + 10:
            robot.app.tick()
        return 100 * (time.process_time() - busy) / (time.perf_counter() - start)

    with window(HD) as robot:
        robot.wait(3)
        robot.photograph()
        report("CPU at the title", load(robot), "%", 1)
        robot.deal(Setup(), 1)
        robot.settle(FRAME)
        robot.photograph()
        report("CPU waiting for a player", load(robot), "%", 1)
        robot.deal(Setup(minutes=15), 1)
        robot.settle(FRAME)
        robot.press("space")  # the clock waits for the first flip
        robot.settle(FRAME)
        robot.photograph()
        report("CPU waiting with a clock running", load(robot), "%", 1)
        robot.press("g")
        robot.post(pygame.WINDOWMINIMIZED)
        report("CPU minimised", load(robot), "%", 1)


def megabytes(field: str) -> float:
    """This process's memory: "VmRSS" is what it has now, and "VmHWM" its peak. Linux only."""
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def finished_game() -> Match:
    match = Match(Setup(Rules(battle_limit=20)), 1)
    while match.game.decision:
        match.play("flip")
    return match


def history() -> None:
    """What twenty thousand games in the records cost, against none."""

    def lifetime(home: Path) -> tuple[float, float, float]:
        """The milliseconds to open the folder, to quit soon after, and to record a game."""
        stores: list[Store] = []
        starting = timed(lambda: stores.append(Store(home)))
        stores[0].catch_up(0.05)
        quitting = timed(stores[0].close)
        store = Store(home)
        store.catch_up(60)
        store.begin(finished_game())
        finishing = timed(store.close)
        return starting, quitting, finishing

    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for home in (few, many):
            Store(Path(home)).close()
        line = msgspec.json.encode(records.record_of(match := finished_game()))
        with Path(many, records.FILE.name).open("wb") as file:
            for number in range(20_000):
                file.write(line.replace(match.id.encode(), b"%016x" % number) + b"\n")
        with Robot(Path(many), HD) as robot:
            stalls = [timed(lambda: robot.click("records"))]
            stalls += paced(lambda: robot.app.frame(FRAME), lambda _: robot.app.store.caught_up)
            print(f"  (opened at once, Records shows its progress for {sum(stalls) / 1000:.1f} s)")
            for button in ("progress", "leave", "leave", "records"):
                stalls.append(timed(partial(robot.click, button)))
        report("Longest stall at Records and Children, 20,000 games", max(stalls), "ms", 100)
        report("Peak memory with them", megabytes("VmHWM"), "MB", 150)
        runs = [(*lifetime(Path(few)), *lifetime(Path(many))) for _ in range(7)]
    medians = [statistics.median(times) for times in zip(*runs, strict=True)]
    for place, what in enumerate(("Starting", "Quitting", "Finishing a game")):
        extra = medians[place + 3] - medians[place]
        report(f"{what} with them, beyond {medians[place]:.1f} ms with none", extra, "ms", 1)


def memory() -> None:
    def play(robot: Robot, deal: int) -> float:
        """Returns the memory in use afterwards."""
        rules = Rules(players=2 + deal % 3, face_down=3, battle_limit=None if deal < 3 else 20)
        robot.settings.speed = 3
        robot.deal(Setup(rules, COMPUTERS[deal % 9 :]), deal)
        for step in range(10 * (deal % 10 == 0)):
            robot.resize((HD[0] - 40 * (9 - step), HD[1] - 12 * (9 - step)))
            robot.photograph()
        robot.settle(frame=0.1)
        robot.photograph()
        return megabytes("VmRSS")

    with window(HD) as robot:
        used = [play(robot, deal) for deal in range(100)]
        report("Peak memory at 720p", megabytes("VmHWM"), "MB", 110)
    tens = (statistics.fmean(used[start : start + 10]) for start in range(0, 100, 10))
    print("Memory in each ten of a hundred games:", *(f"{mean:.1f}" for mean in tens))


def battle_cost() -> None:
    def cost(battles: int) -> float:
        """So many battles of a very long game, saved after each one and not twice a second."""
        match = Match(*LONG_GAME)
        with tempfile.TemporaryDirectory() as home:
            store, start = Store(Path(home)), time.process_time()
            store.begin(match)
            for battle in range(battles):
                while match.game.battles == battle:
                    assert match.game.decision, "the game is too short"
                    match.play(match.game.decision.actions[0])
                store.save()
            store.close()
            return 1000 * (time.process_time() - start) / battles

    report("A battle and its save, in 5,000 against 500", cost(5000), "ms", 1.5, cost(500))


def bare_game(deal: int) -> int:
    """The least that a game of War could cost: two players, integers, each pot shuffled."""
    rng, deck, battles = random.Random(deal), list(range(13)) * 4, 0
    rng.shuffle(deck)
    one, other = deque(deck[:26]), deque(deck[26:])
    while one and other:
        battles += 1
        pot = [one.popleft(), other.popleft()]
        while pot[-2] == pot[-1] and len(one) > 1 and len(other) > 1:
            pot += [one.popleft(), other.popleft(), one.popleft(), other.popleft()]
        winner = one if pot[-2] > pot[-1] else other
        rng.shuffle(pot)
        winner.extend(pot)
    return battles


def engine_game(deal: int) -> int:
    game = Game(Rules(), deal)
    game.play_out()
    return game.battles


def engine() -> None:
    def per_battle(play: Callable[[int], int]) -> float:
        start = time.process_time()
        return 1e6 / sum(map(play, range(500))) * (time.process_time() - start)

    bare, ours = zip(
        *((per_battle(bare_game), per_battle(engine_game)) for _ in range(5)), strict=True
    )
    report("A battle in play_out", min(ours), "µs", 2.5, min(bare))


def hard() -> None:
    times = []

    def timed_choice(game: Game) -> str:
        view, start = game.view(), time.process_time()
        action = choose(view, "hard", random.Random(0))
        if action != "flip":
            times.append(1000 * (time.process_time() - start))
        return action

    for deal in range(50):
        Game(PRESETS["strategy"].rules, deal).play_out(timed_choice)
    report("Hard's choice in Strategy, on average", statistics.fmean(times), "ms", 50)
    report("Its longest in 50 games", max(times), "ms", 300)


FIGURES = {
    f.__name__: f
    for f in (
        launch,
        frames,
        menus,
        resize,
        idle,
        memory,
        history,
        battle_cost,
        long_game,
        engine,
        hard,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", nargs="?", choices=FIGURES)
    parser.add_argument("--opengl", action="store_true", help="present as most desktops do")
    arguments = parser.parse_args()
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if sys.platform != "darwin":  # a Mac cannot draw without its GPU
        os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="opengl" if arguments.opengl else "0")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself
    if figure := arguments.figure:
        FIGURES[figure]()
    else:
        for name in FIGURES:  # a process each, so that none warms or swells another
            subprocess.run([sys.executable, __file__, name, *sys.argv[1:]], check=True)


if __name__ == "__main__":
    main()
