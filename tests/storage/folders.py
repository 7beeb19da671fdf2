"""Filling a data folder, and reading it back as the next start would."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from helpers import FIXTURES, played, reopened

from war_game.games.setup import Setup
from war_game.play.earnings import award
from war_game.rules import Game, Rules
from war_game.storage.folder import Folder
from war_game.storage.records import Record, read
from war_game.storage.standings import Standings
from war_game.ui.words.file_notices import notice

FILES = ["settings.json", "game.json", "records.jsonl"]


class Kept(NamedTuple):
    settings: object
    family: object

    def __getattr__(self, setting):
        return getattr(self.settings, setting)


def sample(name, version=1):
    return (FIXTURES / f"version-{version}" / name).read_bytes()


def copy_samples(home, version=1):
    return shutil.copytree(FIXTURES / f"version-{version}", home, dirs_exist_ok=True)


def edited(data, path, value):
    """The document with another value at a path such as "setup.players.0.name"."""
    document = place = json.loads(data)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        place = place[key]
    place[last] = value
    return json.dumps(document).encode()


def between(*players, **options):
    return Setup(Rules(players=len(players), **options), players)


def won_by(seat, *players, **options):
    """A game of one battle. Nobody is asked anything in it, so the rules alone say who wins."""
    setup = between(*players, battle_limit=1, **options)
    deal = next(deal for deal in range(999) if Game(setup.rules, deal).play_out().winner == seat)
    return played(setup, deal)


def keep(home, *matches):
    store = reopened(home)
    for match in matches:
        store.family.add_profiles(match.setup.players)
        store.begin(match)
        award(match, store.family)
        store.save()
    store.close()


def recorded(store):
    """Waits for the store to finish reading and writing, and gives each game in its records."""
    for _ in range(2):  # a finished game goes in only once the records have been read
        store.refresh_history()
        store.catch_up(seconds=60)
    store.refresh_history()
    found = {}
    with suppress(OSError):
        lines = read(Folder(store._folder.path))
        found = {it.identity: it for _, it in lines if isinstance(it, Record)}
    assert len(store.history.totals.games) == len(found)
    return list(found.values())


def records(home):
    store = reopened(home)
    store.save()
    found = recorded(store)
    store.close()
    return found


def opened(home):
    """The settings, the latest game's table and the records, and then the notices about them."""
    store = reopened(home)
    found = (
        Kept(store.settings, store.family),
        store.match and store.match.game.table,
        recorded(store),
    )
    store.close()
    return found, list(map(notice, store.take_problems()))


def called(player):
    return player.name or player.face


def family(home):
    return [called(person) for person in opened(home)[0][0].family.people]


def companies(home):
    """Who has an unfinished game, the latest first."""
    store = reopened(home)
    return [
        list(map(called, kept.setup.as_known_to(store.family).players)) for kept in store.unfinished
    ]


def standings(home):
    """Each one's games and wins, and each pair's score, under names such as "QH hard"."""
    store = reopened(home)
    recorded(store)
    store.close()
    sums = Standings(store.history.totals, store.family)

    def label(who):
        return f"{called(who.player)} {who.level or ''}".strip()

    tallies = {label(who): (games, wins) for who, games, wins in sums.tallies}
    assert len(tallies) == len(sums.tallies), "somebody has two lines"
    return tallies, {(label(a), label(b)): (won, lost) for a, won, lost, b in sums.rivalries}


def change(home, person, **changes):
    store = reopened(home)
    store.change(replace(find(store, person), **changes))
    store.close()


def remove(home, person):
    store = reopened(home)
    store.remove(find(store, person))
    store.close()


def find(store, person):
    recorded(store)  # which may bring profiles
    return next(found for found in store.family.people if called(found) == person)


def lose_the_family(home):
    for name in ("family.json", "family.backup.json"):
        (home / name).unlink()
