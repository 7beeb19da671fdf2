"""The result of a game, and the records of many."""

import json
import re

import pytest
from helpers import FIXTURES, play, seated, stacked

from war_game.rules import Rules
from war_game.ui.kit import shapes, theme

# Ann wins a battle, loses one and then a war of six, and wins the last: 7, 6, 3 and 4 cards of 12.
PILES = "AS 3S 7H 2C 4C KS", "KD 9D 7S 2D QC 5D"


@pytest.fixture
def result(robot):
    stacked(robot, *PILES, names=("Ann", "Bo", "", ""), battle_limit=4)
    play(robot, *["space"] * 5)
    return robot.sight


def test_the_result_says_who_won_why_and_how(result):
    assert result.words[:2] == ["Bo wins!", "The battles are done, and the most cards win"]
    assert [result.beside(name).words for name in ("Ann", "Bo")] == [
        ["1", "Ann", "4"],
        ["2", "Bo", "8"],
    ]
    facts = {"Battles": "4", "Wars": "1", "Biggest pot": "6 cards", "Best comeback": "None"}
    assert {label: result.beside(label).words[0] for label in facts} == facts


def test_a_comeback_is_the_winners_and_from_far_behind(robot):
    """Bo falls from six cards to four, and then wins the war."""
    piles = "AS KS 7H 2C 4C 3C", "2D 3D 7S 5D QC 9D"
    stacked(robot, *piles, names=("Ann", "Bo", "", ""), wars_to_win=1)
    play(robot, *["space"] * 4)
    assert robot.sight.beside("Comeback: Bo").words[0] == "4 to 7 cards"

    stacked(robot, "AS KS QS 7H 2C 4C", "2D 3D 4D 7S 5D QC", wars_to_win=1)  # only gets level
    play(robot, *["space"] * 5)
    assert robot.sight.beside("Best comeback").words[0] == "None"


def test_a_prisoner_counts_in_the_pot_that_it_was_taken_from(robot):
    stacked(robot, "7H 2C KC AS", "7S AD QC 3D", prisoners=True, battle_limit=2)
    play(robot, "space", "space", "return", "space")
    assert robot.sight.beside("Biggest pot").words[0] == "6 cards"


def test_the_chart_follows_each_seats_cards_and_marks_the_war(result):
    [chart] = result.of("svg")
    lines = [
        (colour, [tuple(map(float, point.split(","))) for point in points.split()])
        for points, colour in re.findall(r'points="(.*?)".*?stroke="(.*?)"', chart.what)
    ]
    (left, bottom), (right, _) = lines[0][1]
    top = lines[2][1][0][1]

    def read(colour):
        return [
            (round(4 * (x - left) / (right - left)), round(12 * (bottom - y) / (bottom - top)))
            for x, y in next(points for ink, points in lines if ink == shapes.paint(colour))
        ]

    assert read(theme.SEATS[0]) == list(enumerate([6, 7, 6, 3, 4]))
    assert read(theme.SEATS[1]) == list(enumerate([6, 5, 6, 9, 8]))
    assert read(theme.GOLD) == [(3, 12), (3, 0)]
    badges = [box for box in result.within(chart.rect).of("box") if box.rect.w < 30]
    heights = [12 * (bottom - (box.rect.centery - chart.rect.y)) / (bottom - top) for box in badges]
    assert heights == pytest.approx([6.67, 8], abs=0.1)  # a third and two thirds along their lines
    assert [box.colour for box in badges] == list(theme.SEATS[:2])
    assert result.find("12").rect.y < result.beside("Cards").find("0").rect.y
    assert "Battle 4" in result.words


@pytest.mark.parametrize("button", ["Rematch", "Same deal again"])
def test_another_game_has_the_same_players_and_rules(robot, button):
    setup = seated(people=0, players=3, battle_limit=1)
    robot.deal(setup, 1_234_567)  # beyond those that are dealt at random
    robot.until(lambda: robot.screen == "Result", frame=1)
    assert robot.sight.beside("Deal number").words[0] == "1234567"
    robot.tap(button)
    match, same = robot.table.match, button != "Rematch"
    assert (match.setup, match.deal == 1_234_567, match.chosen) == (setup, same, same)


def test_enter_is_a_rematch_and_space_never_is(robot, result):
    robot.press("space")
    assert robot.sight.focused == ["Rematch", "Enter"]
    robot.press("return")
    assert robot.screen == "TableScene"


def test_the_result_leads_to_a_new_game_and_to_the_title(robot, result):
    robot.tap("New game", "Back", "Title screen")
    assert robot.sight.focused == ["Play", "Enter"]


def test_a_finished_game_is_in_the_records(robot, result, home):
    robot.tap("Title screen", "Records")
    assert robot.sight.beside("PLAYER").words[3:] == ["Bo", "1", "1", "Ann", "1", "0"]
    record = json.loads((home / "records.jsonl").read_bytes())
    expected = {"names": ["Ann", "Bo"], "winner": 1, "reason": "battle_limit", "battles": 4}
    assert record.items() >= (expected | {"biggest_war": 6, "deal": 0, "chosen": True}).items()


def keep(home, *games):
    line = json.loads((FIXTURES / "version-1/records.jsonl").read_bytes().splitlines()[0])
    lines = (json.dumps(line | {"id": str(id)} | game) for id, game in enumerate(games))
    (home / "records.jsonl").write_text("\n".join(lines))


def game(names, winner, deal, battles, biggest_war, **more):
    rules = {"players": len(names.split())} | more.pop("rules", {})
    return {"names": names.split(), "winner": winner, "deal": deal, "rules": rules} | (
        {"battles": battles, "biggest_war": biggest_war} | more
    )


FAMILY = [
    game("Ann Bo", 1, 11, 300, 10),
    game("Bo Ann Cy", 0, 12, 1200, 9, rules={"peace": True}),
    game("Ann Bo", 0, 13, 40, 0),
    game("Ann Bo", None, 14, 90, 22, reason="stalemate"),
    game("Ann Bo", 1, 15, 5000, 30, chosen=True),
    game("Ann Bo", 1, 16, 12, 40, reason="stopped"),
]


def test_the_records_add_up_and_chosen_or_stopped_games_set_none(robot, home):
    keep(home, *FAMILY)
    robot.tap("Records")
    shown = {
        "PLAYER": "GAMES, WINS, Bo, 6, 4, Ann, 6, 1, Cy, 1, 0",
        "HEAD TO HEAD": "Bo, 4 – 1, Ann, Bo, 1 – 0, Cy",
        "LONGEST GAME": "1,200 battles, 3 players · Peace, Deal 12, Deal again",
        "SHORTEST GAME": "40 battles, 2 players · Classic rules, Deal 13, Deal again",
        "BIGGEST WAR": "22 cards, 2 players · Classic rules, Deal 14, Deal again",
    }
    assert {title: ", ".join(robot.sight.beside(title).words[1:]) for title in shown} == shown
    assert not any(words.startswith("Page") for words in robot.sight.words)


def test_head_to_head_counts_only_the_games_that_a_pair_shared(robot, home):
    wins = ["Ann Bo"] * 3 + ["Bo Ann"] + ["Bo Cy"] * 5 + ["Cy Ann", "Ann Cy"]
    keep(home, *(game(names, 0, 1, 20, 0) for names in wins))
    robot.tap("Records")
    rows = "Bo, 5 – 0, Cy, Ann, 3 – 1, Bo, Ann, 1 – 1, Cy"
    assert ", ".join(robot.sight.beside("HEAD TO HEAD").words[1:]) == rows


def test_a_game_with_no_war_is_no_biggest_war(robot, home):
    keep(home, FAMILY[2])
    robot.tap("Records")
    assert robot.sight.beside("BIGGEST WAR").words[1:] == ["None yet"]


def test_a_record_can_be_dealt_again(robot, home):
    keep(home, *FAMILY)
    robot.tap("Records")
    robot.tap(robot.sight.beside("LONGEST GAME").find("Deal again"))
    match = robot.table.match
    assert (match.deal, match.chosen, match.setup.rules) == (12, True, Rules(players=3, peace=True))


def test_clearing_the_records_asks_first(robot, home):
    keep(home, *FAMILY)
    robot.tap("Records", "Clear records")
    assert "6 games will be forgotten for good." in robot.sight.words
    robot.press("return")
    assert "Ann" in robot.sight.words
    robot.tap("Clear records", "Clear")
    assert robot.sight.words[:2] == ["Records", "Finish a game, and it will be here."]
    assert not (home / "records.jsonl").exists()


def test_ten_thousand_games_among_many_names_can_be_paged_through(robot, home):
    """Cousin 1 wins once, cousin 2 twice and so on, and Gran wins the rest."""
    wins = [game(f"Gran C{n}", 1, 1, 1, 0) for n in range(1, 15) for _ in range(n)]
    keep(home, *wins, *[game("Gran C1", 0, 1, 1, 0)] * (10_000 - len(wins)))
    robot.tap("Records")
    assert robot.sight.beside("PLAYER").words[3:6] == ["Gran", "10,000", "9,895"]
    listed = []
    for page in (1, 2, 3):
        listed += robot.sight.beside("PLAYER").words[3::3]
        robot.tap(f"Page {page} of 3")
    assert listed == ["Gran", *(f"C{n}" for n in range(14, 0, -1))]
    assert "Page 1 of 3" in robot.sight.words
