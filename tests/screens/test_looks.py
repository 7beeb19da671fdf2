"""What is shown when, where, and how legibly."""

from itertools import combinations, product
from random import Random

import pygame
import pytest
from helpers import seated
from hypothesis import given, settings
from strategies import any_rules, deals

from war_game.match import Match
from war_game.rules import Rules, Seat, Table, events
from war_game.rules.cards import ALL_CARDS
from war_game.setup import Player, Setup
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import HEIGHT, NARROWEST, WIDEST
from war_game.ui.table.dealer import Dealer
from war_game.ui.table.layout import CORNER_ACROSS, CORNER_DOWN, Layout
from war_game.ui.table.motion import scatter
from war_game.ui.table.picture import Picture


@settings(max_examples=25)
@given(any_rules, deals)
def test_no_face_or_count_shows_before_its_moment(rules, deal):
    rng, layout = Random(deal), Layout(WIDEST, rules)
    match = Match(Setup(rules, (Player(), Player(), Player(), Player(computer=True))), deal)
    dealer, turned = Dealer(match), set()
    while match.game.battles < 8 and not match.game.outcome:
        if dealer.question:
            dealer.answer(rng.choice(match.game.decision.actions))
        elif dealer.awaited:
            dealer.press([rng.choice(sorted(dealer.awaited))])
        dealer.update(0.07, speed=1)
        frame = dealer.frame
        if frame.beat.moment == "end":
            break
        cards = scatter(frame, layout)

        # A face may show once the rules have turned it, and a hidden one only after the verdict.
        judged = frame.after.table.shown or frame.after.banner == "STOLEN!"
        for event, table in match.last_steps:
            if isinstance(event, events.Flipped):
                turned.update(event.cards)
            elif isinstance(event, events.Forfeited):
                turned.add(event.card)
            elif isinstance(event, events.Shown) and judged:
                turned.update(table.pot)
        turned.update(filter(None, (seat.prisoner for seat in frame.before.table.seats)))
        assert {card for card, pose in cards.loose.items() if pose.face_up} <= turned
        if not frame.after.table.pot and frame.progress == 1:
            turned = {seat.prisoner for seat in frame.after.table.seats}

        # A count includes only cards that have landed.
        for seat in range(rules.players):
            then, now = (p.table.seats[seat].cards * p.dealt for p in (frame.before, frame.after))
            held = cards.held(layout, seat)
            assert held == now if frame.progress == 1 else held <= max(then, now)
            assert frame.progress > 0.1 or held <= then


def deepest_wars(players):
    """The whole deck on the table: shared evenly, and between only two of the seats."""
    for fighting in {players, 2}:
        fans = [ALL_CARDS[seat::fighting] if seat < fighting else () for seat in range(players)]
        yield Table(
            tuple(Seat((), laid=fan, down=fan[1:]) for fan in fans), war_round=13, shown=True
        )


@pytest.mark.parametrize(("players", "width"), list(product((2, 3, 4), (NARROWEST, WIDEST))))
def test_the_deepest_war_fits_and_every_corner_can_be_read(players, width):
    layout = Layout(width, Rules(players=players, prisoners=True))
    stage = pygame.FRect(0, 0, width, HEIGHT)
    for table in deepest_wars(players):
        poses = layout.poses(Picture(table, spread=True))
        seats = []
        for number, seat in enumerate(table.seats):
            fixtures = [layout.plate(number), layout.pile(number).rect, layout.prison(number).rect]
            fan = [poses[card].rect for card in seat.laid]
            assert not any(a.colliderect(b) for a, b in combinations(fixtures, 2))
            for place, rect in enumerate(fan):
                corner = pygame.FRect(rect.topleft, (rect.w * CORNER_ACROSS, rect.w * CORNER_DOWN))
                assert corner.inflate(-0.1, -0.1).collidelist(fan[place + 1 :] + fixtures) == -1
                assert rect.w >= 70
            seats.append(fixtures[0].unionall(fixtures + fan))
        assert all(stage.contains(seat) for seat in seats)
        assert not any(a.colliderect(b) for a, b in combinations(seats, 2))


@pytest.mark.parametrize("size", [(800, 600), (800, 1400), (1366, 768), (3440, 1000), (3840, 2160)])
def test_every_screens_widgets_are_in_the_window_and_apart(robot, size):
    robot.settings.setup = seated(people=4, players=4, prisoners=True, names=("W" * 20,) * 4)
    robot.resize(size)
    window = robot.app.canvas.surface.get_rect()
    assert window.size == size
    tour = ["Options", "Back", "Records", "Back", "How to play", "Back", "New game", "name 3"]
    tour += ["Cancel", "More rules", "Deal", "Auto", "Menu", "Finish after this battle"]
    for name in tour:
        robot.click(name)
        robot.settle()
        rects = [widget.rect for widget in robot.app.scene.widgets()]
        corners = [corner for rect in rects for corner in (rect.topleft, rect.bottomright)]
        assert all(window.collidepoint(robot.app.canvas.pixel(corner)) for corner in corners)
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


def test_the_mouse_hits_its_mark_on_a_high_dpi_screen(robot):
    class Dense:
        """A window with two pixels to each unit that the mouse moves in."""

        def __init__(self, window):
            self.size = (window.size[0] // 2, window.size[1] // 2)
            self.get_surface, self.flip, self.destroy = (
                window.get_surface,
                window.flip,
                window.destroy,
            )

    robot.app.display.window = Dense(robot.app.display.window)
    [options] = [widget for widget in robot.app.scene.widgets() if widget.name == "Options"]
    x, y = robot.app.canvas.pixel(options.rect.center)
    robot.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(x // 2, y // 2))
    assert robot.screen == "Options"


def test_with_reduced_motion_cards_appear_in_place(robot):
    robot.settings.reduced_motion = True
    robot.deal(seated(), 1)
    robot.wait(0.2)
    early = pygame.image.tobytes(robot.photograph(), "RGB")
    robot.wait(0.6)
    assert robot.dealer.frame.progress < 1
    assert pygame.image.tobytes(robot.photograph(), "RGB") == early


def contrast(one, other):
    def luminance(colour):
        parts = [part / 255 for part in colour[:3]]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("felt", theme.FELTS)
def test_text_has_a_contrast_of_at_least_four_and_a_half(felt):
    brightest = [part + theme.GRAIN for part in theme.FELTS[felt][0]]
    panel = [part * (1 - theme.PANEL[3] / 255) for part in brightest]
    veiled = [part * shade / 255 for part, shade in zip(theme.IVORY, theme.VEIL, strict=True)]
    pairs = [
        *product((theme.IVORY, theme.MUTED, theme.GOLD), (brightest, veiled, theme.CRIMSON)),
        *product(theme.SEATS, (panel, theme.INK)),
        *product((theme.GOLD, theme.IVORY), (theme.INK,)),
        *product(map(pygame.Color, theme.FOUR_INKS.values()), (theme.IVORY,)),
    ]
    assert min(contrast(text, ground) for text, ground in pairs) >= 4.5
