"""Numbers: a level for each person, sums about one card each, and what stars win."""

import pytest
from helpers import children, play, stacked
from visiting import climb, faces, portrait, watch_to_the_end

from war_game.learner import Fact
from war_game.players import Player
from war_game.rules import Game
from war_game.ui.kit import theme

NUMBERS = {"who_wins": True, "one_pass": True, "face_down": 0}


def at_levels(robot, levels, *piles):
    robot.family.people = children(*levels).players[: len(levels)]
    return stacked(robot, *piles, people=len(levels), **NUMBERS)


def finish(robot, right=True):
    """Answers every question rightly, at the first try or else at the second."""
    robot.settle()
    while robot.screen == "TableScene":
        if quiz := robot.dealer.question:
            wrong = next(answer for answer in quiz.answers if answer != quiz.right)
            robot.dealer.answer(quiz.right if right or quiz.misses else wrong)
        else:
            robot.press("space")
        robot.settle(frame=9)


def short_game(robot, level="one", right=True):
    """Three questions for Fox, who loses."""
    at_levels(robot, [level], "2S 3S 4S", "9D 8D 7D")
    finish(robot, right)


def test_a_childs_game_counts_among_the_wins_on_the_next_result(robot):
    short_game(robot)
    stacked(robot, "AS", "2D")
    watch_to_the_end(robot)
    assert robot.sight.words.count("Won 1 of 2 games") == 2


def test_a_level_shows_on_the_face_starts_at_who_wins_and_is_changed_there(robot):
    robot.tap("Choose a game")
    assert ">" not in robot.sight.words
    robot.tap("Numbers")
    assert robot.sight.find(">").rect.colliderect(portrait(robot.sight, "fox").rect.inflate(40, 0))
    robot.tap(">", "Times")
    robot.tap("×", "Grown-up")
    assert "icons/cup" in robot.sight.pictures
    robot.tap(":cup", "Adding", "Deal")
    robot.settle()
    play(robot, "space")
    assert robot.sight.caption[0] == "How many altogether?"


@pytest.mark.parametrize(
    ("level", "question", "sign", "right"),
    [
        ("sum", "How many altogether?", "+", 12),
        ("difference", "How many more?", "−", 4),
        ("product", "What do they make?", "×", 32),
    ],
)
def test_a_sum_is_of_her_card_and_the_best_other_and_then_the_higher_card_wins(
    robot, level, question, sign, right
):
    at_levels(robot, [level], "4S 2S", "3D 2D", "8H 2H")
    play(robot, "space")
    sight = robot.sight
    assert (sight.caption[0], list(sight.faces)) == (question, ["8H", "4S"])
    assert sight.field.words[:3] == [sign, "=", "?"]
    play(robot, *str(right))
    assert (robot.sight.counts, robot.sight.stars) == ([0, 0, 3], [1, 0, 0])


def test_whose_turn_it_is_shows_by_faces_alone_and_a_grown_up_is_never_asked(robot):
    at_levels(robot, ["one", None, "product"], "4S 2S 5S 6S", "3D 3C 6D 7D", "8H 4H 9H 2H")
    for child, answer in [("fox", "8H"), ("bear", "12"), ("fox", "9H")]:
        play(robot, "space")
        sight = robot.sight
        in_colour = [mark.what.split("-")[0] for mark in sight.of("face") if not mark.colour]
        assert in_colour == [child] * 2  # at her seat, and beside the question
        robot.tap(answer)
        robot.settle()
    assert robot.sight.stars == [2, 0, 1]


def test_a_change_of_level_in_mid_question_asks_nobody_twice(robot):
    at_levels(robot, ["one", "one"], "4S 2S", "3D 5D")
    play(robot, "space")
    robot.tap("4S")
    robot.app.store.change(Player(learning=None))
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    assert (robot.sight.counts, robot.sight.stars) == ([2, 0], [1, 0])


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (800, 1400)])
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("large_print", [False, True])
def test_the_equals_sign_lies_on_no_card_and_the_cards_keep_their_pips(
    robot, size, seats, large_print
):
    robot.resize(size)
    robot.settings.large_print = large_print
    at_levels(
        robot,
        ["one"] * 2,
        *[f"6{suit} {n}{suit} 9{suit}" for n, suit in enumerate("SDHC"[:seats], 2)],
    )
    for _ in range(2):  # the second time in a war
        play(robot, "space")
        equals, sight = robot.sight.ground("=").rect, robot.sight
        assert not [
            mark
            for mark in sight.cards + sight.of("face")
            if equals.colliderect(mark.rect.inflate(-16, -16))
        ]
        assert all(mark.what.startswith("cards/children/") for mark in sight.faces.values())
        robot.tap("=")
        robot.settle()


def test_taps_on_the_piles_in_quick_succession_are_none_of_them_lost(robot):
    match = at_levels(robot, ["one"] * 3, "4S 2S", "3D 5D", "8H 2H")
    robot.tap(*[robot.sight.pile(seat) for seat in range(3)])
    robot.settle()
    assert match.actions == 1


def test_tapping_one_of_a_tie_dims_both_and_the_right_answer_lights_both(robot):
    at_levels(robot, ["one"], "7S 2S", "3D 5D", "7H 2H")
    play(robot, "space")
    robot.tap("7S")
    robot.wait(0.5)
    assert sorted(robot.sight.under("shade")) == ["7H", "7S"]
    robot.tap("=")
    robot.wait(1)
    assert (sorted(robot.sight.under("glow")), robot.sight.under("shade")) == (["7H", "7S"], [])


def test_the_row_at_the_top_has_a_mark_for_each_question_that_is_done(robot):
    at_levels(robot, ["one"], "7S 2S 4S", "3D 5D 6D")
    for answers in (["3D", "7S"], ["5D"]):
        play(robot, "space")
        robot.tap(*answers)
        robot.settle()
    row = robot.sight.within(200, 0, 560, 50)
    assert [mark.colour for mark in row if mark.kind != "words"][:3] == [
        theme.MUTED,
        theme.GOLD,
        theme.IDLE,
    ]


def test_a_child_who_waits_hears_the_question_again_but_not_for_ever(robot):
    at_levels(robot, ["sum"], "4S 2S", "3D 5D")
    play(robot, "space")
    robot.wait(6)
    robot.said()
    robot.wait(120, frame=0.5)
    assert robot.said() == ["4", "plus 3", "how many altogether"] * 3


def test_the_result_leads_with_stars_and_the_next_prize_and_then_says_who_won(robot):
    short_game(robot)
    sight = robot.sight
    assert sight.words[:3] == ["3", "Fox · 3 stars in all", "1 more star · Sunrise cards"]
    assert sight.find("The Archer wins this one").rect.top > sight.find("3").rect.bottom
    assert faces(sight) == ["fox", "fox", "JC"] and "icons/chart" not in sight.pictures
    robot.wait(6)
    assert robot.said()[-5:] == ["fox", "3", "stars", "the archer", "wins the game"]


def test_stars_win_the_courts_prizes_for_the_whole_family(robot):
    short_game(robot)
    robot.tap(":home", "Options", *["Card backs"] * 4)
    assert robot.settings.back == "navy"
    short_game(robot)
    assert robot.settings.back == "navy"  # until she chooses her prize
    assert robot.sight.words[2:4] == ["Prize won · Sunrise cards", "19 more stars · Plum table"]
    robot.tap("Prize won · Sunrise cards")
    assert robot.settings.back == "sunrise"
    robot.tap(":home", "Options", "Card backs", *["Card backs"] * 4)
    assert robot.settings.back == "sunrise"


def test_a_next_prize_that_the_family_has_from_the_court_says_so(robot):
    climb(robot, owl=1)
    short_game(robot)
    assert robot.sight.words[2] == "1 more star · Your family has it already"


@pytest.mark.parametrize(
    ("right", "offer", "level"),
    [(True, "−  Taking away", "difference"), (False, ">  Who wins?", "one")],
)
def test_after_two_such_games_another_level_is_offered_and_never_imposed(
    robot, right, offer, level
):
    short_game(robot, "sum", right)
    assert offer not in robot.sight.words
    short_game(robot, "sum", right)
    for taken in (False, True, False):
        assert robot.sight.is_lit(offer) == taken
        assert robot.family.people[0].learning == (level if taken else "sum")
        robot.tap(offer)
    robot.tap("Again")
    assert robot.table.match.setup.players[0].learning == level


def test_what_she_missed_is_dealt_again_unless_a_number_was_chosen(robot):
    setup = robot.settings.setup = children("product", rivals=1)
    robot.app.store.change(setup.players[0])
    robot.family.note_first_try(setup.players[0], Fact("product", (8, 7)), right=False)
    for _ in range(4):
        robot.tap(*[":pause"] * (robot.screen != "Title"), "Choose a game", "Deal")
        match = robot.table.match
        flips = zip(*(seat.pile for seat in Game(setup.rules, match.deal).table.seats), strict=True)
        assert {7, 8} in [{card.rank for card in flip} for flip in flips] and not match.deal_picked
    robot.app.since_launch.next_deal = 5
    robot.tap(":pause", "Choose a game", "Deal")
    assert robot.table.match.deal == 5
