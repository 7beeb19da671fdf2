"""Each rule, explained in a few words and a picture of cards."""

from typing import NamedTuple

from pygame import FRect

from war_game.rules.cards import card
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.drawing.pose import TALL, Pose
from war_game.ui.drawing.sprites import Sprites

OVERLAP, APART = 0.34, 1.16  # in card widths: to the next card of a fan, and to the next fan


class Lesson(NamedTuple):
    title: str
    text: str
    cards: str  # fans parted by "|"; "#" is a back, and "*" lights a card and "-" dims it


LESSONS = {
    "battle": Lesson(
        "The highest card wins",
        "Everyone turns over their top card, and the highest takes them all. Aces are high, and "
        "suits don’t matter. Win every card to win the game.",
        "AS* | 9H-",
    ),
    "war": Lesson(
        "A tie is a war",
        "Everyone lays a card face down and another face up. The new best card takes the lot. "
        "Another tie is a double war, and so on.",
        "7H- # KD* | 7S- # QC",
    ),
    "face_down": Lesson(
        "Multi-Card Wars",
        "Lay up to five cards face down in each round of a war. Three is the usual other choice. "
        "Bigger wars make a shorter game.",
        "7H- # # # KD*",
    ),
    "automatic_war": Lesson(
        "A two starts a war",
        "Whenever a two is turned up there is a war, even against an Ace, and even in the middle "
        "of another war.",
        "2H* | AS",
    ),
    "peace": Lesson(
        "The lowest card wins",
        "Everything is upside down: a two is the best card and an Ace the worst. Ties are still "
        "wars.",
        "3D* | KS-",
    ),
    "prisoners": Lesson(
        "Playing a prisoner is a gamble",
        "Win a battle and you may keep one captured card aside, to play in place of your top card "
        "when you choose. If it loses, you hand over your top card too.",
        "# | KD*",
    ),
    "underdog": Lesson(
        "A hidden Jack steals the war",
        "If you lose a war but one of your face-down cards is a Jack, you win it after all. The "
        "winner’s own Jacks are no defence.",
        "7S- 3C- JD* | KH-",
    ),
    "deck": Lesson(
        "Four decks",
        "Standard has 52 cards. Jokers adds two that beat an Ace. Short runs from seven to Ace, "
        "for more wars. Numbers runs from two to ten, for people who are learning them.",
        "5D 10C AH XB",
    ),
    "short_war": Lesson(
        "Running short in a war",
        "Last card: you keep your last card to turn up, and it stands for the rest of the war. "
        "Lose: if you can’t lay the next card, you drop out.",
        "7H- KD* | 7S- # QC",
    ),
    "war_on": Lesson(
        "Which ties are wars?",
        "With three or four players, a war is usually a tie for the best card. With “Any tie”, "
        "any two cards that match on the first flip start one.",
        "5H* | 5S* | KH",
    ),
    "pickup": Lesson(
        "Picking up the pot",
        "Won cards are shuffled before they go under the pile. In a fixed order a game can go "
        "round in circles; if it does, the most cards win.",
        "AS 9H | #",
    ),
    "ending": Lesson(
        "Shorter games",
        "Stop after so many battles, or when somebody is out, and the most cards win; a shared "
        "lead plays on. Or play until somebody has won so many wars.",
        "# # # #* | #",
    ),
    "who_wins": Lesson(
        "Who wins?",
        "For little ones: before the cards move, tap the winner, or = for a tie. A wrong tap just "
        "gets another try. It needs rules in which the face-up cards decide.",
        "8D | 3C",
    ),
    "deal": Lesson(
        "Deal numbers",
        "The same number, rules and choices always give the same game. A number that you choose "
        "lasts for one game, and that game sets no record.",
        "# # # # #",
    ),
    "seats": Lesson(
        "Two to four, at one screen",
        "Each person flips with their own key (Q, P, Z, M), pile or gamepad. Computers have a "
        "level only under Prisoners of War, where there is something to decide.",
        "JH | QS | KD",
    ),
}


def illustrate(cards: str, space: FRect, sprites: Sprites) -> None:
    """A lesson's cards, as large as fit."""
    places, reach = [], -APART
    for fan in cards.split("|"):
        for place, code in enumerate(fan.split()):
            reach += OVERLAP if place else APART
            places.append((code, reach))
    width = min(space.w / (reach + 1), space.h / TALL)
    for code, along in places:
        face = code.rstrip("*-")
        x = space.centerx + (along - reach / 2) * width
        pose = Pose(x, space.centery, width, glow="*" in code, dim="-" in code)
        sprites.card(None if face == "#" else card(face), pose)


def explain(lesson: Lesson, panel: FRect, canvas: Canvas, sprites: Sprites) -> None:
    """A lesson in a wide panel: the picture on the left, and the words on the right."""
    canvas.box(panel, theme.PANEL)
    picture = FRect(panel.x + 18, panel.y + 20, panel.w * 0.34, panel.h - 40)
    illustrate(lesson.cards, picture, sprites)
    words = FRect(picture.right + 20, panel.y + 42, panel.right - picture.right - 34, panel.h - 48)
    canvas.text(lesson.title, (words.x, panel.y + 26), 20, anchor="midleft", room=words.w)
    canvas.paragraph(lesson.text, words, 17)
