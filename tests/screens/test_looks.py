"""What is shown when, where, and how legibly."""

import io
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pygame
import pytest
from helpers import play, seated, stacked
from hypothesis import example, given, settings
from strategies import any_rules, deals

from war_game.assets import asset
from war_game.family.players import Family
from war_game.play.match import Match
from war_game.rules import Rules, Seat, Table, events
from war_game.rules.cards import ALL_CARDS
from war_game.storage.settings import Settings
from war_game.ui.kit.canvas import HEIGHT, NARROWEST, WIDEST
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Offer, Press
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.motion import place_cards
from war_game.ui.table.paint.picture import Picture


@settings(max_examples=25)
@given(any_rules, deals)
@example(Rules(face_down=2, peace=True, underdog=True), 2)  # a steal
def test_no_face_shows_before_its_moment(rules, deal):
    rng, layout = Random(deal), Layout((0, 0, WIDEST, HEIGHT), rules)
    match = Match(replace(seated(people=3, players=4), rules=rules), deal)
    dealer, turned = Dealer(match, "ABCD"[: rules.players], Settings(), Family()), set()
    while match.game.battles < 8 and not match.game.outcome:
        if isinstance(question := dealer.question, Offer) and rng.random() < 0.5:
            dealer.press([question.seat], Press.PILE)
        elif question:
            dealer.answer(rng.choice(question.answers))
        elif dealer.awaited:
            dealer.press([rng.choice(sorted(dealer.awaited))], Press.PILE)
        dealer.update(0.07)
        frame = dealer.playback.frame
        if frame.moment == "end":
            break
        cards = place_cards(frame, layout)

        # A face may show once the rules have turned it, and a hidden one only after the verdict.
        judged = frame.after.table.shown or frame.after.banner == "STOLEN!"
        for event, table in match.last_steps:
            if isinstance(event, events.Flipped):
                turned.update(event.cards)
            elif isinstance(event, events.Forfeited):
                turned.add(event.card)
            elif isinstance(event, events.Stolen) and "Jack hiding" in frame.before.detail:
                turned.add(event.jack)
            elif isinstance(event, events.Shown) and judged:
                turned.update(table.pot)
        turned.update(filter(None, (seat.prisoner for seat in frame.before.table.seats)))
        turned.update(card for seat in frame.after.table.seats for card in seat.hand)
        assert {card for card, pose in cards.loose.items() if pose.face_up} <= turned
        if not frame.after.visible_table.pot and frame.progress == 1:
            turned = {card for s in frame.after.table.seats for card in (s.prisoner, *s.hand)}


def test_a_count_rises_only_once_the_battle_is_seen_to_be_won(robot):
    stacked(robot, "7H 2C KC 3S", "7S 2D 9D 4D")
    play(robot, "space")
    robot.press("space")
    while "King beats nine" not in robot.sight.caption:
        assert robot.sight.counts[0] == robot.sight.counts[1] < 4
        robot.app.frame(0.05)
    assert {"KC", "9D"} < set(robot.sight.faces)
    robot.settle()
    assert robot.sight.counts == [7, 1]


def deepest_wars(players):
    """The whole deck on the table: shared evenly, and between only two of the seats."""
    for fighting in {players, 2}:
        fans = [ALL_CARDS[seat::fighting] if seat < fighting else () for seat in range(players)]
        yield Table(
            tuple(Seat((), laid=fan, down=fan[1:]) for fan in fans), war_round=13, shown=True
        )


@pytest.fixture(scope="module")
def index():
    """How far a rank and its suit reach across and down a card, in widths, going by the art."""
    inks = []
    for rank in [*range(2, 11), "A"]:  # a court card has the same, but amid its portrait
        art = asset(f"cards/{rank}S.svg").read_bytes().replace(b"currentColor", b"#f0f")
        image = pygame.image.load_sized_svg(io.BytesIO(art), (250, 350))
        ink = pygame.mask.from_threshold(image, "#ff00ff", (60, 60, 60, 255))
        inks += [blot for blot in ink.get_bounding_rects() if blot.centerx < 60 and blot.y < 150]
    return pygame.Vector2(inks[0].unionall(inks).bottomright) / 250


@pytest.mark.parametrize(("players", "width"), list(product((2, 3, 4), (NARROWEST, WIDEST))))
def test_the_deepest_war_fits_and_every_corner_can_be_read(index, players, width):
    layout = Layout((0, 0, width, HEIGHT), Rules(players=players, prisoners=True))
    stage = pygame.FRect(0, 0, width, HEIGHT)
    for table in deepest_wars(players):
        picture = Picture(table, tuple(range(players)))
        poses, stations = layout.poses(picture), layout.stations(picture)
        seats = []
        for number, seat in enumerate(table.seats):
            at = stations[number].home
            fixtures = [at.face, at.nameplate, at.pile.rect, at.prison.rect]
            fan = [poses[card].rect for card in seat.laid]
            assert not any(
                a.colliderect(b) for a, b in combinations(fixtures, 2) if b != at.nameplate
            )
            for place, rect in enumerate(fan):
                corner = pygame.FRect(rect.topleft, index * rect.w)
                assert corner.inflate(-0.1, -0.1).collidelist(fan[place + 1 :] + fixtures) == -1
                assert rect.w >= 58
            seats.append(fixtures + fan)
        assert all(stage.contains(rect) for seat in seats for rect in seat)
        assert not any(it.collidelistall(b) for a, b in combinations(seats, 2) for it in a)


@pytest.mark.parametrize("reduced", [False, True])
def test_won_cards_fly_away_at_the_next_press_unless_motion_is_reduced(robot, reduced):
    robot.settings.reduced_motion = reduced
    stacked(robot, "2S 3S 5S", "KD 4D 6D")
    play(robot, "space")
    robot.press("space")
    places = set()
    while not robot.dealer.awaited:
        places |= {(m.rect.centerx // 40, m.rect.centery // 40) for m in robot.sight.faces.values()}
        robot.app.frame(0.03)
    assert len(places) == 2 if reduced else len(places) > 6
    assert (list(robot.sight.faces), robot.sight.counts) == (["3S", "4D"], [1, 5])


def test_a_thick_pile_looks_thicker_and_the_card_left_over_is_not_on_the_table(robot):
    robot.deal(seated(players=3), 1)
    robot.settle()
    assert len(robot.sight.cards) == sum(len(robot.sight.home(seat).cards) for seat in range(3))
    thick = len(robot.sight.home(0).of("art"))
    stacked(robot, "2S", "KD")
    assert len(robot.sight.home(0).of("art")) < thick


def test_the_deal_goes_round_from_one_stack_and_the_counts_keep_up(robot):
    robot.deal(seated(players=3), 1)
    assert robot.sight.counts == [0, 0, 0]
    robot.wait(0.8)
    counts = robot.sight.counts
    assert 3 < min(counts) <= max(counts) <= min(counts) + 1 < 15
    assert not robot.sight.faces


def test_the_winning_card_is_drawn_larger_and_last(robot):
    stacked(robot, "AS 3S", "KD 4D")
    play(robot, "space")
    winner, loser = robot.sight.faces.values()
    assert winner.ink.h > loser.ink.h and robot.sight.index(winner) > robot.sight.index(loser)


def test_won_cards_go_under_the_pile(robot):
    stacked(robot, "AS 3S 5S", "KD 4D 6D")
    play(robot, "space")
    pile = robot.sight.pile(0).rect
    robot.press("space")
    robot.wait(0.34, frame=0.02)
    cards = [mark for mark in robot.sight.within(pile).of("art") if "/" in mark.what]
    assert len(cards) > 2 and cards[-1].rect.center == pytest.approx(pile.center, abs=2)
    assert cards[0].rect.center != cards[-1].rect.center


def test_a_war_shakes_the_cards_and_unrolls_its_banner_once(robot):
    stacked(robot, "7H 2C KC", "7S 2D 9D")
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "war", frame=0.02)
    middles, widths = [], []
    for _ in range(20):
        robot.app.frame(0.02)
        middles.append(sum(mark.rect.centerx for mark in robot.sight.faces.values()) / 2)
        widths.append(robot.sight.find("WAR!").clip.w)
    assert min(middles) < middles[-1] - 1 and max(middles) > middles[-1] + 1
    assert widths == sorted(widths) and widths[0] < widths[-1] / 2
    robot.settle()
    robot.press("space")
    assert robot.sight.find("WAR!").clip.w == widths[-1]


@pytest.mark.usefixtures("pixels")
def test_a_still_table_is_not_drawn_again_until_something_needs_it(robot, monkeypatch):
    stacked(robot, "AS 3S", "KD 4D")
    robot.photograph()
    drawn = []
    monkeypatch.setattr(robot.table, "draw", lambda: drawn.append(True))
    robot.wait(2)
    assert not drawn
    robot.post(pygame.WINDOWEXPOSED)
    assert drawn


@pytest.mark.parametrize("screen", ["table", "pause"])
@pytest.mark.usefixtures("pixels")
def test_a_resized_window_is_filled_at_once(robot, screen):
    stacked(robot, "AS 3S", "KD 4D")
    robot.press(*["escape"] * (screen == "pause"))
    words = robot.sight.words
    robot.resize((1600, 900))
    assert robot.sight.words == words
    assert max(mark.pixels.bottom for mark in robot.sight) > 750
    assert robot.photograph().get_at((1500, 800)).g > 10


@pytest.mark.usefixtures("pixels")
@pytest.mark.parametrize("last", [(1600, 900), (900, 600)], ids=["larger", "where it began"])
def test_a_dragged_window_is_stretched_until_the_drag_rests(robot, last):
    stacked(robot, "AS 3S", "KD 4D")
    robot.resize((900, 600))
    for size in ((1200, 700), last):
        robot.app.window.native.size = size
        robot.app.frame(0.02)
        shown = robot.app.window.native.get_surface()
        stretched = pygame.transform.scale(robot.window, size)
        assert (robot.window.size, shown.get_view().raw) == ((900, 600), stretched.get_view().raw)
    robot.wait(0.3)
    assert robot.window is robot.app.window.native.get_surface()
