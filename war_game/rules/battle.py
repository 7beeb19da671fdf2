"""A battle, in the rulebook's order. Each step calls the next, until a decision is needed.

The steps that every battle takes are written with plain loops, and ask `watched` before they
build an event: computer players and forecasts run them millions of times.
"""

from war_game.rules import events
from war_game.rules.cards import JACK, TWO, Card, shuffle
from war_game.rules.decisions import (
    EVERYONE_FLIPS,
    PASS,
    PILE,
    PRISONER,
    TAKE,
    TAKEN,
    Action,
    Decision,
)
from war_game.rules.ending import Outcome, ending, most_cards, position
from war_game.rules.player import Player
from war_game.rules.state import State


def answer(game: State, seat: int | None, action: Action) -> None:
    """Play on from the pending decision, which was `seat`'s."""
    if seat is None:
        if game.war_round:
            fight_round(game)
        else:
            flip(game)
    elif action in (PILE, PRISONER):
        choose(game, game.players[seat], action)
    else:
        take_prisoner(game, game.players[seat], action)


def begin(game: State) -> None:
    game.fighting = game.playing
    game.decision = next_to_choose(game, spoken=0) if game.rules.prisoners else EVERYONE_FLIPS
    if game.rules.pickup == "winner_first":
        now = position(game.players)
        if now in game.positions:
            end(game, most_cards(game.players, "repetition"))
        game.positions.add(now)


# 1. Choose


def next_to_choose(game: State, spoken: int) -> Decision:
    """Who says "pile" or "prisoner" next, once `spoken` seats have had their turn."""
    for player in game.clockwise(game.battles % len(game.players))[spoken:]:
        if player.prisoner and player.pile:
            return Decision(player.seat, (PILE, PRISONER))
    return EVERYONE_FLIPS


def choose(game: State, player: Player, action: Action) -> None:
    player.said_prisoner = action == PRISONER
    if game.watched:
        game.tell(events.Chose(player.seat, player.said_prisoner))
    spoken = (player.seat - game.battles) % len(game.players) + 1
    game.decision = next_to_choose(game, spoken)


# 2. Flip


def flip(game: State) -> None:
    for player in game.fighting:
        player.up = player.lay_prisoner() if player.said_prisoner else player.lay()
    judge(game, game.fighting)


# 3. Judge


def judge(game: State, turned: list[Player]) -> None:
    """Judge the face-up cards, of which those of `turned` are new."""
    if game.watched:
        game.tell(events.Flipped(face_up(turned)))
    rules = game.rules
    best = holders_of_best(game)
    if len(best) > 1:
        declare_war(game, "tie", best)
    elif rules.war_on == "any_tie" and not game.war_round and (tied := matching(turned)):
        declare_war(game, "lower_tie", tied)
    elif rules.automatic_war and (twos := [p for p in turned if p.up.rank == TWO]):
        declare_war(game, "two", twos)
    else:
        win(game, best[0])


def holders_of_best(game: State) -> list[Player]:
    sign = -1 if game.rules.peace else 1
    best, holders = -99, []
    for player in game.fighting:
        strength = sign * player.up.rank
        if strength > best:
            best, holders = strength, [player]
        elif strength == best:
            holders.append(player)
    return holders


def matching(players: list[Player]) -> list[Player]:
    ranks = [player.up.rank for player in players]
    return [player for player in players if ranks.count(player.up.rank) > 1]


def face_up(players: list[Player]) -> tuple[Card, ...]:
    return tuple([player.up for player in players])


# 4. War, and running short in one


def declare_war(game: State, reason: events.WarReason, cause: list[Player]) -> None:
    game.war_round += 1
    if game.watched:
        game.tell(events.WarDeclared(reason, face_up(cause)))
    if war_goes_on(game):
        game.decision = EVERYONE_FLIPS


def fight_round(game: State) -> None:
    keep_one = game.rules.short_war == "last_card"
    for _ in range(game.rules.face_down):
        laying = [player for player in game.fighting if player.cards > keep_one]
        for player in laying:
            player.lay_down()
        if laying and game.watched:
            game.tell(events.LaidDown(tuple(player.laid[-1] for player in laying)))
        if not keep_one and not war_goes_on(game):
            return
    turning = [player for player in game.fighting if player.cards]
    for player in turning:
        player.up = player.lay()
    judge(game, turning)


def war_goes_on(game: State) -> bool:
    """See to those with no card to lay. If that settles the battle, finish it and say no."""
    empty = [player for player in game.fighting if not player.cards]
    if not empty:
        return True
    best = holders_of_best(game)
    if empty == game.fighting:
        if len(best) > 1:
            game.battles += 1
            end(game, Outcome(None, "stalemate"))
        else:
            win(game, best[0])
        return False
    if game.rules.short_war == "lose":
        drop_out(game, empty, "ran_short")
    elif len(best) > 1 and all(player in empty for player in best):
        drop_out(game, best, "tied_last_cards")
    if len(game.fighting) == 1:
        win(game, game.fighting[0])
        return False
    return True


def drop_out(game: State, players: list[Player], reason: events.DropReason) -> None:
    game.fighting = [player for player in game.fighting if player not in players]
    game.tell(events.DroppedOut(tuple(player.seat for player in players), reason))


# 5. Underdog, 6. Forfeit, 7. Show


def win(game: State, winner: Player) -> None:
    rules = game.rules
    if game.watched:
        beaten = face_up([player for player in game.fighting if player is not winner])
        by: events.WinReason = "low_card" if rules.peace else "high_card"
        game.tell(events.Won(winner.seat, by if beaten else "last_standing", winner.up, beaten))
    if game.war_round:
        if rules.underdog:
            winner = underdog(game, winner) or winner
        winner.wars += 1
    if rules.prisoners:
        forfeit(game, winner)
    if game.war_round and any(player.down for player in game.playing):
        game.shown = True
        game.tell(events.Shown(winner.seat))

    outcome = None
    if may_end(game):
        outcome = ending(rules, game.players, winner, game.battles + 1)
    if rules.prisoners and not outcome:
        offer_prisoners(game, winner)
    else:
        collect(game, winner, outcome)


def underdog(game: State, beaten: Player) -> Player | None:
    for player in game.clockwise(beaten.seat)[1:]:
        jacks = [card for card in player.down if card.rank == JACK]
        if jacks and player in game.fighting:
            game.tell(events.Stolen(player.seat, jacks[0]))
            return player
    return None


def forfeit(game: State, winner: Player) -> None:
    for player in game.playing:
        if player.said_prisoner and player is not winner and player.pile:
            card = player.lay()
            game.tell(events.Forfeited(player.seat, card))


def may_end(game: State) -> bool:
    """A quick look that spares most battles the counting of cards."""
    for player in game.playing:
        if not player.pile:
            return True
    rules = game.rules
    if rules.battle_limit and game.battles + 1 >= rules.battle_limit:
        return True
    return game.war_round > 0 or (rules.until_first_out and game.playing != game.players)


# 8. Take a prisoner


def offer_prisoners(game: State, winner: Player) -> None:
    actions = [PASS]
    for player in game.playing:
        for card in player.down if player is winner else player.laid:
            actions.append(TAKE[card])
    game.decision = Decision(winner.seat, tuple(actions))


def take_prisoner(game: State, winner: Player, action: Action) -> None:
    if action != PASS:
        card, freed = TAKEN[action], winner.prisoner
        for player in game.playing:
            if card in player.laid:
                player.give_up(card)
        if freed:
            winner.pile.append(freed)
            game.runs[freed] = freed
        winner.prisoner = game.runs[card] = card
        if game.watched:
            game.tell(events.Captured(winner.seat, card, freed))
    collect(game, winner, outcome=None)


# 9. Collect


def collect(game: State, winner: Player, outcome: Outcome | None) -> None:
    shuffled = game.rules.pickup == "shuffled"
    pot: list[Card] = []
    out: tuple[int, ...] = ()
    for player in game.playing if shuffled else game.clockwise(winner.seat):
        pot += player.laid
        player.laid.clear()
        player.down, player.said_prisoner = (), False
        if not (player.pile or player.prisoner or player is winner) and player in game.playing:
            out += (player.seat,)
    if shuffled:
        shuffle(pot, game.rng)
    for card in pot:
        winner.pile.append(card)
        game.runs[card] = game.battles if shuffled else card

    game.battles += 1
    game.war_round, game.shown = 0, False
    if game.watched:
        game.tell(events.Collected(winner.seat, len(pot)))
    if out:
        game.playing = [player for player in game.playing if player.seat not in out]
        game.tell(events.KnockedOut(tuple(sorted(out))))
    if outcome:
        end(game, outcome)
    else:
        begin(game)


def end(game: State, outcome: Outcome) -> None:
    game.decision, game.outcome = None, outcome
    game.tell(events.Ended(outcome))
