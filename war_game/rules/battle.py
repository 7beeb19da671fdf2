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
from war_game.rules.player import PlayerState
from war_game.rules.state import State


def answer(state: State, seat: int | None, action: Action) -> None:
    """Play on from the pending decision, which was `seat`'s."""
    if seat is None:
        if state.war_round:
            fight_round(state)
        else:
            flip(state)
    elif action in (PILE, PRISONER):
        choose(state, state.players[seat], action)
    else:
        take_prisoner(state, state.players[seat], action)


def begin(state: State) -> None:
    state.fighting = state.playing
    state.decision = next_to_choose(state, spoken=0) if state.rules.prisoners else EVERYONE_FLIPS
    if state.rules.pickup == "winner_first":
        now = position(state.players)
        if now in state.positions:
            end(state, most_cards(state.players, "repetition"))
        state.positions.add(now)


# 1. Choose


def next_to_choose(state: State, spoken: int) -> Decision:
    """Who says "pile" or "prisoner" next, once `spoken` seats have had their turn."""
    for player in state.clockwise(state.battles % len(state.players))[spoken:]:
        if player.prisoner and player.pile:
            return Decision(player.seat, (PILE, PRISONER))
    return EVERYONE_FLIPS


def choose(state: State, player: PlayerState, action: Action) -> None:
    player.said_prisoner = action == PRISONER
    if state.watched:
        state.tell(events.Chose(player.seat, player.said_prisoner))
    spoken = (player.seat - state.battles) % len(state.players) + 1
    state.decision = next_to_choose(state, spoken)


# 2. Flip


def flip(state: State) -> None:
    for player in state.fighting:
        player.up = player.lay_prisoner() if player.said_prisoner else player.lay()
    judge(state, state.fighting)


# 3. Judge


def judge(state: State, turned: list[PlayerState]) -> None:
    """Judge the face-up cards, of which those of `turned` are new."""
    if state.watched:
        state.tell(events.Flipped(face_up(turned)))
    rules = state.rules
    best = holders_of_best(state)
    if len(best) > 1:
        declare_war(state, "tie", best)
    elif rules.war_on == "any_tie" and not state.war_round and (tied := matching(state, turned)):
        declare_war(state, "lower_tie", tied)
    elif rules.automatic_war and (twos := [p for p in turned if p.up.rank == TWO]):
        declare_war(state, "two", twos)
    else:
        win(state, best[0])


def holders_of_best(state: State) -> list[PlayerState]:
    best, holders = -99, []
    for player in state.fighting:
        strength = state.strengths[player.up]
        if strength > best:
            best, holders = strength, [player]
        elif strength == best:
            holders.append(player)
    return holders


def matching(state: State, players: list[PlayerState]) -> list[PlayerState]:
    strengths = [state.strengths[player.up] for player in players]
    return [player for player in players if strengths.count(state.strengths[player.up]) > 1]


def face_up(players: list[PlayerState]) -> tuple[Card, ...]:
    return tuple([player.up for player in players])


# 4. War, and running short in one


def declare_war(state: State, reason: events.WarReason, cause: list[PlayerState]) -> None:
    state.war_round += 1
    if state.watched:
        state.tell(events.WarDeclared(reason, face_up(cause)))
    if war_goes_on(state):
        state.decision = EVERYONE_FLIPS


def fight_round(state: State) -> None:
    keep_one = state.rules.short_war == "last_card"
    for _ in range(state.rules.face_down):
        laying = [player for player in state.fighting if player.cards > keep_one]
        for player in laying:
            player.lay_down()
        if laying and state.watched:
            state.tell(events.LaidDown(tuple(player.laid[-1] for player in laying)))
        if not keep_one and not war_goes_on(state):
            return
    turning = [player for player in state.fighting if player.cards]
    for player in turning:
        player.up = player.lay()
    judge(state, turning)


def war_goes_on(state: State) -> bool:
    """See to those with no card to lay. If that settles the battle, finish it and say no."""
    empty = [player for player in state.fighting if not player.cards]
    if not empty:
        return True
    best = holders_of_best(state)
    if empty == state.fighting:
        if len(best) > 1:
            state.battles += 1
            state.note(pot=sum(len(player.laid) for player in state.players))
            end(state, Outcome(None, "stalemate"))
        else:
            win(state, best[0])
        return False
    if state.rules.short_war == "lose":
        drop_out(state, empty, "ran_short")
    elif len(best) > 1 and all(player in empty for player in best):
        drop_out(state, best, "tied_last_cards")
    if len(state.fighting) == 1:
        win(state, state.fighting[0])
        return False
    return True


def drop_out(state: State, players: list[PlayerState], reason: events.DropReason) -> None:
    state.fighting = [player for player in state.fighting if player not in players]
    state.tell(events.DroppedOut(tuple(player.seat for player in players), reason))


# 5. Underdog, 6. Forfeit, 7. Show


def win(state: State, winner: PlayerState) -> None:
    rules = state.rules
    if state.watched:
        beaten = face_up([player for player in state.fighting if player is not winner])
        by: events.WinReason = "low_card" if rules.peace else "high_card"
        state.tell(events.Won(winner.seat, by if beaten else "last_standing", winner.up, beaten))
    if state.war_round:
        if rules.underdog:
            winner = underdog(state, winner) or winner
        winner.wars += 1
    if rules.prisoners:
        forfeit(state, winner)
    if state.war_round and any(player.down for player in state.playing):
        state.shown = True
        state.tell(events.Shown(winner.seat))
    if state.log:
        state.spoils = [
            card for loser in state.playing if loser is not winner for card in loser.laid
        ]

    outcome = None
    if may_end(state):
        outcome = ending(rules, state.players, winner, state.battles + 1)
    if rules.prisoners and not outcome:
        offer_prisoners(state, winner)
    else:
        collect(state, winner, outcome)


def underdog(state: State, beaten: PlayerState) -> PlayerState | None:
    for player in state.clockwise(beaten.seat)[1:]:
        jacks = [card for card in player.down if card.rank == JACK]
        if jacks and player in state.fighting:
            state.tell(events.Stolen(player.seat, jacks[0]))
            return player
    return None


def forfeit(state: State, winner: PlayerState) -> None:
    for player in state.playing:
        if player.said_prisoner and player is not winner and player.pile:
            card = player.lay()
            state.tell(events.Forfeited(player.seat, card))


def may_end(state: State) -> bool:
    """A quick look that spares most battles the counting of cards."""
    for player in state.playing:
        if not player.pile:
            return True
    rules = state.rules
    if rules.battle_limit and state.battles + 1 >= rules.battle_limit:
        return True
    return state.war_round > 0 or (rules.until_first_out and state.playing != state.players)


# 8. Take a prisoner


def offer_prisoners(state: State, winner: PlayerState) -> None:
    actions = [PASS]
    for player in state.playing:
        for card in player.down if player is winner else player.laid:
            actions.append(TAKE[card])
    state.decision = Decision(winner.seat, tuple(actions))


def take_prisoner(state: State, winner: PlayerState, action: Action) -> None:
    if action != PASS:
        card, freed = TAKEN[action], winner.prisoner
        for player in state.playing:
            if card in player.laid:
                player.give_up(card)
        if freed:
            winner.pile.append(freed)
            state.runs[freed] = freed
        winner.prisoner = state.runs[card] = card
        if state.watched:
            state.tell(events.Captured(winner.seat, card, freed))
    collect(state, winner, outcome=None, taken=action != PASS)


# 9. Collect


def collect(state: State, winner: PlayerState, outcome: Outcome | None, taken: int = 0) -> None:
    """`taken` is how many cards have left the pot as prisoners."""
    shuffled = state.rules.pickup == "shuffled"
    pot: list[Card] = []
    out: tuple[int, ...] = ()
    for player in state.playing if shuffled else state.clockwise(winner.seat):
        pot += player.laid
        player.laid.clear()
        player.down, player.said_prisoner = (), False
        if not (player.pile or player.prisoner or player is winner) and player in state.playing:
            out += (player.seat,)
    if shuffled:
        shuffle(pot, state.rng)
    for card in pot:
        winner.pile.append(card)
        state.runs[card] = state.battles if shuffled else card

    state.battles += 1
    if state.log:
        state.note(pot=len(pot) + taken)
    state.war_round, state.shown = 0, False
    if state.watched:
        state.tell(events.Collected(winner.seat, len(pot)))
    if out:
        state.playing = [player for player in state.playing if player.seat not in out]
        state.tell(events.KnockedOut(tuple(sorted(out))))
    if outcome:
        end(state, outcome)
    else:
        begin(state)


def end(state: State, outcome: Outcome) -> None:
    state.decision, state.outcome = None, outcome
    state.tell(events.Ended(outcome))
