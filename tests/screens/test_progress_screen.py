"""The children's page of Records."""

from helpers import play, stacked
from visiting import answer, faces, game, keep, name_family

TOPICS = "Who wins?", "Adding", "Taking away", "Times"


def shares(robot, name):
    """By topic, for those that she has been asked."""
    line = robot.sight.beside(name)
    under = (line.within(line.find(topic).rect.move_to(h=80)).words for topic in TOPICS)
    return {topic: " ".join(figures) for topic, *figures in under if figures != ["–"]}


def missed(robot, name):
    return robot.sight.beside(name).words[-1]


def test_the_answers_of_a_finished_game_are_there_down_to_the_last(robot):
    stacked(robot, "6H 7S 2C 3C", "9D 2D 4D 5D", turn_up="sum", one_pass=True, who_wins=True)
    play(robot, "space", "1", "2", "1", "3", "space")
    robot.wait(1)
    robot.app.store.refresh_history()  # she thinks for longer than the disk takes
    play(robot, "5")
    robot.tap(":home", "Records", "Children")
    assert faces(robot.sight) == ["fox"]
    assert shares(robot, "Fox") == {"Adding": "50% 1 of 2"}
    assert missed(robot, "Fox") == "Most often missed: 7 + 6 (once)"


def test_each_child_has_her_share_of_each_topic_whichever_seat_she_had(robot, home):
    first = [answer(0, "one", 8, 3), answer(1, "one", 9, 2), answer(0, "one", 5, 4, misses=3)]
    second = [answer(1, "one", 7, 2), answer(1, "product", 8, 7, misses=1)]
    second += [answer(0, "difference", 9, 4)]
    keep(home, game("fox owl", 0, attempts=first), game("owl fox cat", 0, attempts=second))
    robot.tap("Records", "Children")
    assert sorted(faces(robot.sight)) == ["fox", "owl"]
    assert shares(robot, "Fox") == {"Who wins?": "67% 2 of 3", "Times": "0% 0 of 1"}
    assert shares(robot, "Owl") == {"Who wins?": "100% 1 of 1", "Taking away": "100% 1 of 1"}
    assert missed(robot, "Fox") == "Most often missed: 5 and 4 (once) · 8 × 7 (once)"
    assert missed(robot, "Owl") == "Nothing missed"


def test_the_facts_missed_in_the_most_questions_come_first(robot, home):
    slips = [answer(0, "difference", 9, n, misses=1) for n in range(2, 7) for _ in range(n)]
    keep(home, game("fox JC", 0, attempts=[answer(0, "sum", 2, 2, misses=9), *slips]))
    robot.tap("Records", "Children")
    facts = missed(robot, "Fox").removeprefix("Most often missed: ").split(" · ")
    assert facts == ["9 − 6 (6 times)", "9 − 5 (5 times)", "9 − 4 (4 times)", "9 − 3 (3 times)"]


def test_until_somebody_has_been_asked_it_says_which_games_to_play(robot, home):
    keep(home, game("fox JC", 0))
    robot.tap("Records", "Children")
    assert "Play Little ones or Sums, and the answers will be here." in robot.sight.words
    robot.tap(":back")
    assert robot.sight.focused == ["Children"]


def test_a_line_follows_a_new_name_and_goes_with_its_profile(robot, home):
    keep(home, game("fox owl", 0, attempts=[answer(0, "sum", 3, 2), answer(1, "sum", 4, 2)]))
    name_family(robot, "Ann", "Bo")
    robot.tap("Choose a game", ":pencil", "Names", "Bo", "Remove", "Remove", ":back")
    robot.tap("Records", "Children")
    assert (faces(robot.sight), shares(robot, "Ann")) == (["fox"], {"Adding": "100% 1 of 1"})


def test_a_fifth_child_is_a_page_away(robot, home):
    keep(home, *(game(f"C{n} JC", 0, attempts=[answer(0, "sum", 3, 2)]) for n in range(5)))
    robot.tap("Records", "Children")
    assert {"C0", "C3"} < set(robot.sight.words) and "C4" not in robot.sight.words
    robot.tap(":next")
    assert "C4" in robot.sight.words and "C0" not in robot.sight.words


def test_the_answers_of_an_unfinished_game_count_too(robot):
    stacked(robot, "2H 3S 2C 4C", "2D 5D 4D 5H", turn_up="sum", one_pass=True, who_wins=True)
    play(robot, "space", "5")
    robot.tap(":pause", "Title screen", "Records", "Children")
    assert "1 of 1" in robot.sight.words
