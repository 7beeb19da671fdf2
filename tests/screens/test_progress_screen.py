"""The children's page of Records."""

from helpers import play, stacked
from visiting import answer, faces, game, keep, name_family, tap_faces

from war_game.ui.kit import theme

PAIRS = {"turn_up": "sum", "one_pass": True, "who_wins": True}
GRASPS = {theme.KNOWN: "known", theme.GOLD: "shaky", theme.CRIMSON: "missed"}


def cells(robot):
    """Those of the grid that have been asked, by row and column, with their answers."""
    grid = robot.sight.within(0, 160, 570, 500)
    headings = [m for m in grid.of("words") if m.what.isdecimal() and m.colour == theme.IVORY]
    top = {round(m.rect.centerx / 20): int(m.what) for m in headings[:9]}
    found = {}
    for box in grid.of("box"):
        if box.colour in GRASPS and grid.within(box.rect).words:
            row = next(m for m in headings[9:] if box.rect.top < m.rect.centery < box.rect.bottom)
            column = top[min(top, key=lambda x: abs(20 * x - box.rect.centerx))]
            found[int(row.what), column] = GRASPS[box.colour], *grid.within(box.rect).words
    return found


def test_each_fact_is_known_shaky_missed_or_blank_and_missed_has_a_cross(robot, home):
    tries = [((3, 2), 0), ((8, 7), 1), ((6, 6), 1), ((6, 6), 0)]
    attempts = [answer(0, "product", *numbers, misses=misses) for numbers, misses in tries]
    keep(robot, game("fox JC", 0, attempts=attempts))
    robot.tap("Records", "Children")
    assert cells(robot) == {
        **dict.fromkeys([(2, 3), (3, 2)], ("known", "6")),
        **dict.fromkeys([(7, 8), (8, 7)], ("missed", "56")),
        (6, 6): ("shaky", "36"),
    }
    assert robot.sight.pictures.count("icons/cross") == 2 + 1  # and the key's
    said = robot.sight.beside("Knows 1 of 45").words[1:]
    assert said == ["Right at the first try: 2 of the last 4", "To practise", "8 × 7", "6 × 6"]
    assert robot.sight.beside("2 stars").words[1] == "2 more stars · Sunrise cards"


def test_each_child_has_a_grid_for_each_level_whichever_seat_she_had(robot, home):
    first = [answer(0, "one", 8, 3, 2), answer(1, "one", 9, 9)]
    second = [answer(0, "difference", 9, 4, misses=2)]
    keep(robot, game("fox owl", 0, attempts=first), game("owl fox cat", 0, attempts=second))
    robot.tap("Records", "Children")
    assert (faces(robot.sight), cells(robot)[3, 8]) == (["fox", "owl"], ("known", "8"))
    tap_faces(robot, "owl")
    assert cells(robot) == {(9, 9): ("known", "=")}
    robot.tap("Taking away")
    assert cells(robot)[9, 4] == ("missed", "5")
    robot.tap("Times")
    assert cells(robot) == {} and "Not asked yet" in robot.sight.words


def test_an_answer_counts_at_once_and_outlives_start_anew_and_clear_records(robot):
    stacked(robot, "2H 3S 2C 4C", "2D 5D 4D 5H", **PAIRS)
    play(robot, "space", "9")
    stacked(robot, "AS", "2D")
    play(robot, "space")
    robot.tap(":home", "Records", "Clear records")
    robot.hold_down("Hold to clear")
    robot.until(lambda: "Children" in robot.sight.words)
    robot.tap("Children")
    assert cells(robot)[2, 3] == ("missed", "5")


def test_until_somebody_has_been_asked_it_says_which_game_to_play(robot, home):
    keep(robot, game("fox JC", 0))
    robot.tap("Records", "Children")
    assert "Play Numbers, and the answers will be here." in robot.sight.words


def test_a_page_follows_a_new_name_and_goes_with_its_profile(robot, home):
    keep(robot, game("fox owl", 0, attempts=[answer(0, "sum", 3, 2), answer(1, "sum", 4, 2)]))
    name_family(robot, "Ann", "Bo")
    robot.app.store.remove(robot.family.people[1])
    robot.tap("Records", "Children")
    assert (faces(robot.sight), robot.sight.words[0]) == (["fox"], "Ann")


def test_a_sixth_child_is_a_page_away(robot, home):
    keep(robot, *(game(f"C{n} JC", 0, attempts=[answer(0, "sum", 3, 2)]) for n in range(6)))
    robot.tap("Records", "Children", ":next")
    robot.tap(*robot.sight.of("face"))
    assert robot.sight.words[0] == "C5"
