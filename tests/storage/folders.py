"""Filling a data folder, and reading it back as the next start would."""

import json
import shutil
from dataclasses import replace

from helpers import FIXTURES, played, reopened

from war_game.rules import Game, Rules
from war_game.setup import Setup
from war_game.storage.standings import Standings
from war_game.ui.words.file_notices import notice

FILES = ["settings.json", "game.json", "records.jsonl"]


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
        store.settings.family.welcome(match.setup.players)
        store.begin(match)
        store.save()
    store.close()


def records(home):
    store = reopened(home)
    store.save()
    found = store.read_records()
    store.close()
    return found


def opened(home):
    """The settings, the latest game's table and the records, and then the notices about them."""
    store = reopened(home)
    found = store.settings, store.match and store.match.game.table, store.read_records()
    store.close()
    return found, list(map(notice, store.troubles()))


def called(player):
    return player.name or player.face


def family(home):
    return [called(person) for person in opened(home)[0][0].family.people]


def companies(home):
    """Who has an unfinished game, the latest first."""
    store = reopened(home)
    return [list(map(called, store.up_to_date(kept.setup).players)) for kept in store.unfinished]


def standings(home):
    """Each one's games and wins, and each pair's score, under names such as "QH hard"."""
    (settings, _, found), _ = opened(home)
    sums = Standings(found, settings.family)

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
    store.read_records()  # which may bring profiles
    return next(found for found in store.settings.family.people if called(found) == person)
