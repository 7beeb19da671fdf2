"""Finding faces and pictures on the menus, and making a family and its past to show on them."""

import json
from unittest.mock import patch

import pygame

from war_game.family.players import ANIMALS, COURT, Player
from war_game.games.court import court_setup
from war_game.play.advice import advice, computers_action
from war_game.play.match import Match
from war_game.storage import records
from war_game.storage.folder import Folder
from war_game.ui.kit import theme


def portrait(sight, face):
    """The last place where it is drawn, in any mood."""
    return [mark for mark in sight.of("face") if mark.what.startswith(f"{face}-")][-1]


def picture(sight, name):
    return [mark for mark in sight.of("picture") if mark.what == f"pictures/{name}"][-1]


def faces(sight):
    """From left to right, without their moods."""
    return [what.split("-")[0] for what in sight.portraits]


def crowned(sight):
    """The face that the crown sits on."""
    crown = picture(sight, "crown").rect
    [face] = [mark.what for mark in sight.of("face") if mark.rect.colliderect(crown)]
    return face


def tap_faces(robot, *names):
    for face in names:
        robot.tap(portrait(robot.sight, face))


def name_family(robot, *names):
    """Profiles for the people that `seated` seats."""
    robot.family.people = tuple(map(Player, ANIMALS, ANIMALS, names))
    robot.settings.setup = robot.settings.setup.as_known_to(robot.family)
    robot.post(pygame.WINDOWEXPOSED)


def watch_to_the_end(robot):
    robot.press("g")
    robot.until(lambda: robot.screen == "Result", frame=1)


def leave_to_normal(robot):
    """The rest of a game with choices."""

    def choose():
        """In the court Choose for me is not to be had, so Normal's choices are made by hand."""
        if robot.screen == "TableScene" and robot.dealer.question:
            robot.tap(advice(robot.table.match, "normal").split()[1])
        return robot.screen == "Result"

    robot.press("g", "c")
    robot.until(choose, frame=5)


def rung_deal(face, won):
    """The first deal number with which Normal leads and wins this rung early, or loses it."""

    def fits(deal):
        match, early = Match(court_setup(Player(), face), deal), False
        while decision := match.game.decision:
            early |= match.game.cut_short == "decided"
            match.play_unwatched(
                computers_action(match) if decision.seat else advice(match, "normal")
            )
        return match.game.outcome.winner == 0 and early if won else match.game.outcome.winner != 0

    return next(deal for deal in range(0, 200, 2) if fits(deal))


def climb(robot, **rungs):
    """So many for each profile's id."""
    robot.family.climbed |= rungs
    robot.post(pygame.WINDOWEXPOSED)


def game(players, winner, deal=1, battles=20, biggest_war=0, rules=(), **more):
    """A line of the records. Players are written as in "fox JC:hard"."""

    def player(word):
        id, _, level = word.partition(":")
        known = id in ANIMALS or id in COURT
        face, name = (id, "") if known else ("fox", id)
        return {"id": id, "face": face, "name": name, "level": level or "normal"}

    seats = list(map(player, players.split()))
    line = {"version": 2, "chosen": False, "reason": "all_cards", "players": seats}
    line |= {"winner": winner, "deal": deal, "battles": battles, "biggest_war": biggest_war}
    return line | {"rules": {"players": len(seats), **dict(rules)}} | more


def keep(robot, *games):
    """Put these games in the records, and their people in the family."""
    lines = [json.dumps(game | {"id": str(id)}) for id, game in enumerate(games)]
    (robot.home / "records.jsonl").write_text("\n".join(lines))
    remember(robot)


def remember(robot):
    """Make the family that the records tell of, as playing those games would have."""
    for _, record in records.read(Folder(robot.home)):
        robot.family.add_profiles(record.players)


def by_chance(deal):
    """Within this, a deal that nobody chooses has this number."""
    return patch("war_game.ui.menus.since_launch.deal_after", lambda *_: deal)


def waiting(robot):
    """The title's unfinished games, by the faces on their buttons, the latest first."""
    sight = robot.sight
    grounds = [box for box in sight.of("box") if box.colour in (theme.GOLD, theme.PANEL)]
    games = [sight.within(box.rect) for box in grounds if box != sight.ground("Choose a game")]
    return list(filter(None, map(faces, games)))
