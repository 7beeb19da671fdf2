"""Playing Numbers through its screens, with the answers worked out from the cards on show."""

from unittest.mock import patch

from war_game.family.players import ANIMALS, Player
from war_game.numbers.game import NumbersGame
from war_game.numbers.learner import Learner
from war_game.numbers.questions import Question
from war_game.numbers.steps import Fact
from war_game.ui.kit import theme
from war_game.ui.kit.routes import Go
from war_game.ui.numbers.layout import ANSWERS_HEIGHT


def enrol(robot, *steps):
    """Fox, Owl, Bear and Cat, each on a step. Returns their ids."""
    children = ANIMALS[: len(steps)]
    for id, step in zip(children, steps, strict=True):
        robot.family.add_profiles([Player(id, id)])
        robot.family.learners[id] = Learner(step)
    return children


def sit_down(robot, *steps):
    """The table of Numbers, with a child on each step against The Archer."""
    robot.family.numbers.insert(0, NumbersGame(enrol(robot, *steps), "JC"))
    robot.app.follow(Go.NUMBERS_TABLE)
    robot.app.frame(0)


def settle(robot, frame=0.5):
    """Wait until the table needs a child, or is left."""

    def is_waiting():
        scene = robot.app.scene
        return robot.screen != "NumbersTable" or (not scene.queue and scene.game.turn is not None)

    robot.until(is_waiting, frame)
    robot.wait(0.3, frame=0.3)


def flip(robot, fact=None, choices=None, tie=None, wait=True):
    """Flip the next cards, or else those of a fact such as "sum 7 5"."""
    if fact:
        operation, *numbers = fact.split()
        fact = Fact(operation, *map(int, numbers))
        near = fact[1:] if operation == "higher" else range(fact.answer, fact.answer + 3)
        with patch(
            "war_game.numbers.game.next_question",
            lambda seat, *_: Question(seat, fact, tuple(choices or near), tie),
        ):
            robot.press("space")
    else:
        robot.press("space")
    if wait:
        settle(robot)


def number_on(code):
    return 1 if code[0] == "A" else int(code[:-1])


def buttons(sight):
    """The answers to a sum, from left to right, each with where it is written."""
    boxes = [
        box for box in sight.of("box") if abs(box.rect.h - ANSWERS_HEIGHT) < 2 < box.rect.w - 120
    ]
    marks = [mark for box in boxes for mark in sight.within(box.rect).of("words")]
    return {int(mark.what): mark for mark in marks}


def choices(sight):
    """All that could be the answer, whether buttons or cards."""
    return buttons(sight) or {number_on(code): mark for code, mark in sight.faces.items()}


def right_answer(sight):
    left, right = map(number_on, sight.faces)
    sums = {"+": left + right, "−": left - right, "×": left * right}
    signs = [mark.what for mark in sight.of("words") if mark.colour != theme.INK]
    return next((sums[sign] for sign in sums if sign in signs), max(left, right))


def say(robot, *numbers):
    for number in numbers:
        robot.tap(choices(robot.sight)[number])
        settle(robot)


def answer(robot, right=True):
    """Answer the question on the table, at the first try or else at the second."""
    number = right_answer(robot.sight)
    slips = [] if right else [other for other in choices(robot.sight) if other != number]
    say(robot, *slips[:1], number)


def play_through(robot, right=lambda turn: True):
    """The rest of the game. Returns how many questions it had."""
    turn = 0
    while robot.screen == "NumbersTable":
        flip(robot)
        answer(robot, right(turn))
        turn += 1
    return turn


def figures(robot, part):
    """For each seat, the opponent's last, the number in this part of its home, or 0."""
    places = [getattr(home, part).inflate(40, 10) for home in robot.app.scene.layout.homes]
    seen = [filter(str.isdecimal, robot.sight.within(place).words) for place in places]
    return [int(next(words, 0)) for words in seen]


def cards(robot):
    return figures(robot, "score")


def stars(robot):
    return figures(robot, "crown_area")[:-1]


def caption(robot):
    return " ".join(robot.sight.within(robot.app.scene.layout.captions).words)


def tallies(sight):
    """What is written on each card's pips, from left to right."""
    on_cards = (sight.within(card.rect).words for card in sight.faces.values())
    return [" ".join(word for word in words if word != "?") for words in on_cards]
