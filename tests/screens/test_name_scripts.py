"""Names in scripts that the game's own font lacks."""

import pygame
import pytest
from helpers import seated, stacked
from visiting import name_family, watch_to_the_end

NAMES = {"Chinese": "小明", "Hindi": "किरण", "Arabic": "محمد"}


@pytest.fixture
def ink(noto_fonts, robot):
    """Gives the pixels of a name, as her profile draws it."""
    robot.resize((1440, 1080))
    robot.open_profile()

    def ink(name):
        robot.tap("Change the name")
        robot.type(name)
        robot.press("return")
        image = robot.sight.find(name).image
        return pygame.mask.from_surface(image.subsurface(image.get_bounding_rect(128)))

    return ink


def place_of(part, whole):
    """How far across the whole the part is found, from 0 at the left to 1 at the right."""
    across, down = (w - p for w, p in zip(whole.get_size(), part.get_size(), strict=True))
    spots = [(x, y) for x in range(-1, across + 2) for y in range(-1, down + 2)]
    best = max(spots, key=lambda at: whole.overlap_area(part, at))
    assert whole.overlap_area(part, best) > 0.85 * part.count()
    return round(best[0] / across)


def test_chinese_is_drawn_from_left_to_right_in_its_own_characters(ink):
    one, two, both = ink("一"), ink("二"), ink("小明")
    assert [len(mask.connected_components()) for mask in (one, two)] == [1, 2]  # strokes
    assert (place_of(ink("小"), both), place_of(ink("明"), both)) == (0, 1)


def test_hindi_joins_its_consonants_and_puts_the_short_i_before_its_own(ink):
    assert place_of(ink("क"), ink("कि")) == 1
    assert place_of(ink("क"), ink("की")) == 0
    assert ink("क्ष").get_size()[0] < 0.75 * ink("कष").get_size()[0]


def test_arabic_letters_are_joined(ink):
    assert len(ink("محمد").connected_components()) == 1
    assert len(ink("م ح م د").connected_components()) == 4


@pytest.mark.parametrize(
    ("first", "between", "last"),
    [("د", "", "و"), ("علي", " ", "محمد"), ("علي", "-", "محمد"), ("בת", "-", "אל")],
    ids=["letters", "words", "Arabic with a hyphen", "Hebrew with a hyphen"],
)
def test_arabic_and_hebrew_run_from_right_to_left(ink, first, between, last):
    whole = ink(first + between + last)
    assert (place_of(ink(first), whole), place_of(ink(last), whole)) == (1, 0)


@pytest.mark.usefixtures("ink")
def test_such_names_are_shown_at_the_table_in_the_result_and_in_the_records(robot):
    names = list(NAMES.values())
    name_family(robot, *names)
    robot.deal(seated(people=3, players=3, battle_limit=1), 1)
    assert set(names) < set(robot.sight.words)
    watch_to_the_end(robot)
    assert f"{names[robot.app.store.match.game.outcome.winner]} wins!" in robot.sight.words
    robot.tap(":home", "Records")
    assert set(names) < set(robot.sight.words)


@pytest.mark.usefixtures("noto_fonts")
@pytest.mark.parametrize("name", [*NAMES.values(), "明" * 20], ids=[*NAMES, "longest"])
def test_a_note_with_such_a_name_wraps_inside_its_panel(robot, name):
    robot.resize((800, 600))
    name_family(robot, name)
    stacked(robot, "2D 3D 4D 7S 5D QC 9D 10D", "AS KS QS 7H 2C 4C 3H 5H", battle_limit=5)
    watch_to_the_end(robot)
    title = "The turning point"
    panel, [_, note] = robot.sight.ground(title), robot.sight.beside(title).of("words")
    assert name in note.what and panel.pixels.contains(note.ink)


@pytest.mark.parametrize("name", [*NAMES.values(), "Li 明"], ids=[*NAMES, "mixed"])
def test_with_no_font_the_portraits_name_is_shown_and_her_own_is_kept(robot, name):
    robot.open_profile()
    robot.tap("Change the name")
    robot.type(name)
    assert "no font" in robot.sight.words[2]
    robot.press("return")
    assert robot.sight.words[1:3] == ["Fox", "This computer has no font for the name"]
    robot.tap(":back", ":back", "Deal")
    assert "Fox" in robot.sight.words and name not in robot.sight.words
    assert robot.family.people[0].name == name
