"""A child who cannot read picks her face and a game, plays, sees who won and starts another."""

from pathlib import Path

from senses import Sight
from visiting import crowned, faces, picture, portrait

from war_game.ui.kit import theme


def seen(robot):
    """All but the words. A sign that is not a letter is a picture to her."""
    return Sight(mark for mark in robot.sight if not any(map(str.isalnum, words_of(mark))))


def words_of(mark):
    return mark.what if mark.kind == "words" else ""


def number(card):
    return int(Path(card.what).stem[:-1])


def take_a_turn(robot):
    """The bigger of the cards with a question mark, or the sign between them, or else her pile."""
    sight = seen(robot)
    cards = [mark for mark in sight.of("art") if mark.what.startswith("cards/")]
    asked = [
        [card for card in cards if card.rect.collidepoint(mark.rect.center)][-1]
        for mark in sight.of("words")
        if mark.what == "?"
    ]
    if not asked:
        her = portrait(sight, "rabbit").rect
        backs = [mark for mark in sight.of("art") if mark.what.startswith("backs/")]
        robot.tap(min(backs, key=lambda back: abs(back.rect.centery - her.centery) + back.rect.x))
    elif number(asked[0]) == number(asked[1]):
        robot.tap(sight.find("="))
    else:
        robot.tap(max(asked, key=number))


def test_the_whole_round_needs_only_a_mouse_and_no_words(robot):
    robot.app.since_launch.next_deal = 3
    robot.tap(seen(robot).icon("games"))
    robot.tap(portrait(seen(robot), "fox"))
    robot.tap(portrait(seen(robot), "rabbit"))
    robot.tap(picture(seen(robot), "game-numbers"))
    robot.tap(seen(robot).icon("play"))
    robot.settle()
    match = robot.table.match
    assert faces(seen(robot)) == ["rabbit", "JC"]
    robot.until(lambda: "pictures/hand" in seen(robot).pictures)

    for _ in range(36):  # two taps for each of her eighteen cards
        if robot.screen == "TableScene":
            take_a_turn(robot)
            robot.settle()
    heard = {sound.name for sound in robot.listen()}
    assert "war1" in heard and not heard & {"wrong", "nudge"}
    assert (robot.screen, match.stars) == ("Result", (18, 0))

    counts = [len(seat.won) for seat in match.game.table.seats]
    assert crowned(seen(robot)) == ("rabbit-glad" if counts[0] > counts[1] else "JC-glad")
    lit = max(
        (box for box in seen(robot).of("box") if box.colour == theme.GOLD),
        key=lambda box: box.rect.w,
    )
    robot.tap(seen(robot).within(lit.rect).icon("again"))
    assert robot.table.match is not match and robot.table.match.setup == match.setup


def test_each_button_on_her_way_has_a_picture_or_a_face(robot):
    def bare():
        sight = robot.sight
        grounds = {widget.id: sight.within(widget.rect) for widget in robot.app.scene.widgets()}
        return [
            id for id, on in grounds.items() if not (on.pictures or on.portraits or id == "minutes")
        ]

    robot.app.since_launch.next_deal = 8
    assert not bare()
    for target in ("choose", "seat 0", "person fox", "start"):
        robot.click(target)
        assert not bare(), robot.screen
    robot.settle()
    robot.press("space")
    robot.settle()
    for target in (":pause", ":games", "Deal", "Continue", ":pause", "Finish now", "Finish"):
        robot.tap(target)
        assert not bare(), robot.screen
    robot.until(lambda: robot.screen == "Result", frame=1)
    assert not bare()
