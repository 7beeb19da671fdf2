"""Measure the computer players and the length estimate. docs/computer.md gives the figures."""

import argparse
import math
from dataclasses import replace
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Literal

from war_game.computer import Level, at_random, choose, normal
from war_game.computer.forecast import LengthForecast
from war_game.computer.hands import current_turn
from war_game.family.players import COURT, Court, Family, Player, rival
from war_game.games.court import RUNGS, court_setup
from war_game.games.presets import PRESETS
from war_game.games.setup import Setup, ready_made
from war_game.play.advice import computers_action
from war_game.play.match import Match
from war_game.rules import Action, Game, Rules
from war_game.rules.counts import is_decided
from war_game.rules.decisions import PLAY
from war_game.rules.ending import sole_best
from war_game.storage.settings import Settings
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.pace import pace
from war_game.ui.words import faces, rungs
from war_game.ui.words.setups import game as game_name

Entrant = Level | Literal["never", "random", "cheapest"]  # see `wins_deal`

FIRST_DEAL = 1_000_000  # above the deals that the computer players were tuned on
STRATEGY, PRISONERS = PRESETS["strategy"].rules, Rules(prisoners=True)
# Each row is a player, its opponents, a name for the rules, the rules and the number of games.
Pairing = tuple[Entrant, Entrant, str, Rules, int]
WITH_HANDS: list[Pairing] = [
    ("normal", "random", "Strategy", STRATEGY, 4000),
    ("normal", "cheapest", "Strategy", STRATEGY, 4000),
    ("normal", "easy", "Strategy", STRATEGY, 4000),
    ("hard", "normal", "Strategy for four", replace(STRATEGY, players=4), 200),
]
WITH_PRISONERS: list[Pairing] = [
    ("normal", "never", "Prisoners", PRISONERS, 10_000),
    ("normal", "easy", "Prisoners", PRISONERS, 1000),
    ("hard", "normal", "Prisoners", PRISONERS, 100),
    ("normal", "never", "Prisoners, 180 battles", replace(PRISONERS, battle_limit=180), 2000),
    ("hard", "normal", "Prisoners, 180 battles", replace(PRISONERS, battle_limit=180), 100),
]
RUNG_GAMES, CHAOS_DEALS = 400, 4000


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def interval(wins: int, games: int) -> str:
    """Wilson's 95% confidence interval for a win rate, which stays accurate near 100%."""
    z = 1.96
    middle = (wins + z**2 / 2) / (games + z**2)
    half = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return f"{middle - half:.1%} to {middle + half:.1%}"


def wins_deal(player: Entrant, others: Entrant, rules: Rules, deal: int, ms: list[float]) -> bool:
    """Whether `player` wins this deal, from a seat that changes with the deal's number.

    The milliseconds that each of its choices takes are added to `ms`. Of the entrants that are not
    levels, "never" takes no prisoners, and "cheapest" plays its cheapest winner or its lowest.
    """
    seat, rng = deal % rules.players, Random(f"chance {deal}")

    def chooser(game: Game) -> Action:
        assert game.decision
        level = player if game.decision.seat == seat else others
        if game.decision.seat is None or level == "never":
            return game.decision.actions[0]
        if level == "cheapest":
            turn = current_turn(game)
            winners = [card for card in turn.hand if turn.led and turn.beats(card, turn.led)]
            return PLAY[(winners or turn.hand)[0]]
        if level == "random":
            return at_random(game.decision.actions, rng)
        view, start = game.view(), process_time()
        action = choose(view, level, rng)
        if game.decision.seat == seat:
            ms.append(1000 * (process_time() - start))
        return action

    outcome = Game(rules, deal).play_out(chooser)
    return outcome is not None and outcome.winner == seat


def hands(scale: float) -> None:
    play_matches(WITH_HANDS, scale)


def prisoners(scale: float) -> None:
    play_matches(WITH_PRISONERS, scale)


def play_matches(matches: list[Pairing], scale: float) -> None:
    heading("Player", "Against", "Rules", "Games", "Wins", "95% interval", "ms: mean, 99%, most")
    for player, others, name, rules, full in matches:
        games = math.ceil(full * scale)
        deals = range(FIRST_DEAL, FIRST_DEAL + games)
        ms: list[float] = []
        wins = sum(wins_deal(player, others, rules, deal, ms) for deal in deals)
        times = f"{fmean(ms):.1f}, {quantiles(ms, n=100)[-1]:.1f}, {max(ms):.1f}"
        row(player, others, name, games, f"{wins / games:.1%}", interval(wins, games), times)


def normal_beats_rival(face: Court, deal: int) -> bool:
    """Whether Normal wins this deal on a rung. The first lead changes with the deal's number."""
    match = Match(court_setup(Player(), face), deal)
    while not match.game.is_over:
        match.play_unwatched(computers_action(match))
    return (match.result.winner if match.result else sole_best(match.game.scores)) == 0


def court(scale: float) -> None:
    heading("Rival", "Habit", "Foresight", "Normal wins")
    deals = range(FIRST_DEAL, FIRST_DEAL + math.ceil(RUNG_GAMES * scale))
    for face, rung in RUNGS.items():
        won = fmean(normal_beats_rival(face, deal) for deal in deals)
        row(faces.name(face), rungs.habit(face).brief, rung.foresight, f"{won:.0%}")


def wars(scale: float) -> None:
    heading("Strategy between two Normals", "Wars a game", "Level at the end", "First seat wins")
    games = [Game(STRATEGY, FIRST_DEAL + deal) for deal in range(math.ceil(2000 * scale))]
    fought = []
    for game in games:
        while game.decision and not is_decided(game.table.seats, STRATEGY):
            game.play_out(normal, battles=1)
        fought.append(sum(seat.wars for seat in game.table.seats))
        game.play_out(normal)
    level = fmean(len({seat.score for seat in game.table.seats}) == 1 for game in games)
    first = fmean(bool(game.outcome and game.outcome.winner == 0) for game in games)
    row(f"{len(games)} games", f"{fmean(fought):.2f}", f"{level:.0%}", f"{first:.0%}")


def chaos(scale: float) -> None:
    heading("Players", "Deals", "First seat out within five battles")
    for players in (2, 3, 4):
        rules = ready_made("chaos").played_by(map(rival, COURT[:players])).rules
        deals = math.ceil(CHAOS_DEALS * scale)
        games = [Game(rules, FIRST_DEAL + deal) for deal in range(deals)]
        for game in games:
            game.play_out(battles=5)
        row(players, deals, f"{fmean(not game.table.seats[0].cards for game in games):.1%}")


def estimate(setup: Setup) -> str:
    """The menus' forecast of a game's length, in minutes."""
    length = LengthForecast(setup.rules, pace(setup, 1))
    while length.usual is None:
        length.work()
    return minutes(*length.usual)


def lengths(scale: float) -> None:
    """Print each preset's forecasts, beside the length of other deals autoplayed at the table."""
    heading("Preset", "Estimate, by hand", "Estimate, in autoplay", "Autoplayed")
    for name in PRESETS:
        by_hand = replace(ready_made(name), minutes=None)
        setup = replace(by_hand, players=tuple(map(rival, COURT)))
        times = []
        for deal in range(round(400 * scale)):
            dealer = Dealer(Match(setup, FIRST_DEAL + deal), COURT, Settings(), Family())
            seconds = 0.0
            while not dealer.over:
                dealer.update(0.25)
                dealer.playback.take_sounds(flying=False)  # or else they pile up
                seconds += 0.25
            times.append(seconds)
        short, *_, long = quantiles(times, n=10)
        row(game_name(name).label, estimate(by_hand), estimate(setup), minutes(short, long))


def minutes(short: float, long: float) -> str:
    return f"{short / 60:.1f} to {long / 60:.1f}"


def main() -> None:
    tables = {table.__name__: table for table in (hands, prisoners, wars, court, chaos, lengths)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="play a fiftieth of the games")
    parser.add_argument("--only", choices=tables, help="print just this table")
    options = parser.parse_args()
    for name in [options.only] if options.only else tables:
        tables[name](0.02 if options.quick else 1)


if __name__ == "__main__":
    main()
