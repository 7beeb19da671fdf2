"""Plays a battle on a `State`: choose, flip, judge, any war, any prisoner, and collect.

Each stage's function calls the next, until the game needs a decision or is over. `answer` carries
on from a decision.

The functions that run in every battle use plain loops, and check `state.recording` before they
build an event, because computer players and forecasts run them millions of times.
"""

from war_game.rules import events
from war_game.rules.cards import JACK, TWO, Card, shuffle
from war_game.rules.decisions import (
    EVERYONE_FLIPS,
    PASS,
    PILE,
    PLAY,
    PLAYED,
    PRISONER,
    TAKE,
    TAKEN,
    Action,
    Decision,
)
from war_game.rules.ending import (
    Outcome,
    best_score_or_latest_win,
    outcome_after_battle,
    outcome_by_score,
    repetition_key,
)
from war_game.rules.options import HAND_SIZE, strength, value
from war_game.rules.player import PlayerState
from war_game.rules.state import State


def answer(state: State, seat: int | None, action: Action) -> None:
    """Answer the pending decision and play on. `seat` is whose it was, or None for a flip."""
    if seat is None:
        if state.war_round:
            fight_round(state)
        else:
            flip(state)
    elif action in (PILE, PRISONER):
        choose_pile_or_prisoner(state, state.players[seat], action)
    elif state.has_hands:
        play_from_hand(state, state.players[seat], PLAYED[action])
    else:
        take_prisoner(state, state.players[seat], action)


def start_game(state: State) -> None:
    """Fill any hands of a game that has just been dealt, and begin its first battle."""
    if state.has_hands:
        fill_hands(state)
    begin_battle(state)


def begin_battle(state: State) -> None:
    """Begin a battle by setting its first decision, or end the game if it is repeating itself."""
    state.fighting = state.playing
    state.decision = next_to_choose(state, after=None) if state.has_choices else EVERYONE_FLIPS
    if state.may_repeat:
        now = repetition_key(state.players, state.leader)
        if now in state.positions:
            end(state, outcome_by_score(state.players, "repetition"))
        state.positions.add(now)


def next_to_choose(state: State, after: PlayerState | None) -> Decision:
    """The next player's choice before the flip, or the flip itself if nobody has one left.

    `after` is the player who has just chosen, or None at the start of the battle.
    """
    order = state.clockwise(state.leader if state.has_hands else state.battles % len(state.players))
    for player in order[order.index(after) + 1 :] if after else order:
        if player.prisoner and player.pile:
            return Decision(player.seat, (PILE, PRISONER))
        if len(player.hand) > 1:
            return Decision(player.seat, tuple([PLAY[card] for card in player.hand]))
    return EVERYONE_FLIPS


def choose_pile_or_prisoner(state: State, player: PlayerState, action: Action) -> None:
    player.said_prisoner = action == PRISONER
    if state.recording:
        state.record(events.Chose(player.seat, player.said_prisoner))
    state.decision = next_to_choose(state, after=player)


def play_from_hand(state: State, player: PlayerState, card: Card) -> None:
    player.said = card
    if state.recording:
        state.record(events.Played(player.seat, card))
    state.decision = next_to_choose(state, after=player)


def flip(state: State) -> None:
    for player in state.fighting:
        if player.hand:
            player.up = player.lay_from_hand(player.said or player.hand[0])
        elif player.said_prisoner or not player.pile:
            player.up = player.lay_prisoner()
        else:
            player.up = player.pile.popleft()
            player.laid.append(player.up)
        player.strength = state.strengths[player.up]
    if state.has_pairs:
        turn_second_cards(state, state.fighting)
    judge(state, state.fighting)


def turn_second_cards(state: State, players: list[PlayerState]) -> None:
    """Turn up a second card for each player who has one, where the rules call for pairs."""
    for player in players:
        player.first_up = None
        if player.cards:
            player.first_up, player.up = player.up, player.lay()
            player.strength = strength(state.rules, player.turned)


def judge(state: State, turned: list[PlayerState]) -> None:
    """Declare a war or a winner. `turned` are the players who have just turned up cards."""
    if state.recording:
        state.record(events.Flipped(face_up(turned)))
    rules = state.rules
    best = holders_of_best(state)
    if len(best) > 1:
        declare_war(state, "tie", best)
    elif rules.war_on == "any_tie" and not state.war_round and (tied := tied_players(turned)):
        declare_war(state, "lower_tie", tied)
    elif rules.automatic_war and (twos := holders_of_twos(turned)):
        declare_war(state, "two", twos)
    else:
        win(state, best[0])


def holders_of_best(state: State) -> list[PlayerState]:
    best, holders = -999, []
    for player in state.fighting:
        if player.strength > best:
            best, holders = player.strength, [player]
        elif player.strength == best:
            holders.append(player)
    return holders


def holders_of_twos(players: list[PlayerState]) -> list[PlayerState]:
    return [p for p in players if p.up.rank == TWO or (p.first_up and p.first_up.rank == TWO)]


def tied_players(players: list[PlayerState]) -> list[PlayerState]:
    """The players whose face-up cards tie with another player's."""
    strengths = [player.strength for player in players]
    return [player for player in players if strengths.count(player.strength) > 1]


def face_up(players: list[PlayerState]) -> tuple[Card, ...]:
    return tuple([card for player in players for card in player.turned])


def seats_of(players: list[PlayerState]) -> tuple[int, ...]:
    return tuple([player.seat for player in players])


def declare_war(state: State, reason: events.WarReason, cause: list[PlayerState]) -> None:
    """Call a round of war. `cause` is the players whose face-up cards brought it about."""
    state.war_round += 1
    if state.recording:
        state.record(events.WarDeclared(reason, face_up(cause)))
    if state.rules.tied_only and reason == "tie" and any(player.cards for player in cause):
        stand_aside(state, [player for player in state.fighting if player not in cause])
    if settle_short_fighters(state):
        state.decision = EVERYONE_FLIPS


def stand_aside(state: State, players: list[PlayerState]) -> None:
    if players:
        state.fighting = [player for player in state.fighting if player not in players]
        state.standing_aside += players
        state.record(events.StoodAside(seats_of(players)))


def fight_round(state: State) -> None:
    """Fight one round of a war: lay the face-down cards, turn up new ones, and judge them."""
    reserve = (2 if state.has_pairs else 1) if state.rules.short_war == "last_card" else 0
    for _ in range(state.rules.face_down):
        laying = [player for player in state.fighting if player.cards > reserve]
        for player in laying:
            player.down += (player.lay(),)
        if laying and state.recording:
            state.record(events.LaidDown(tuple(player.laid[-1] for player in laying)))
        if not reserve and not settle_short_fighters(state):
            return
    turning = [player for player in state.fighting if player.cards]
    for player in turning:
        player.up = player.lay()
        player.strength = state.strengths[player.up]
    if state.has_pairs:
        turn_second_cards(state, turning)
    judge(state, turning)


def settle_short_fighters(state: State) -> bool:
    """Apply the rules for running short to any fighter who has no card to lay.

    Returns True if the round is still to be fought. Returns False if this has already moved the
    game on: to a winner, to a deadlock, or to a new round for those who stood aside.
    """
    empty = [player for player in state.fighting if not player.cards]
    if not empty:
        return True
    best = holders_of_best(state)
    if empty == state.fighting:
        if len(best) == 1:
            win(state, best[0])
        elif any(player.cards for player in state.standing_aside):
            come_back(state)
        else:
            deadlock(state)
        return False
    if state.rules.short_war == "lose":
        drop_out(state, empty, "ran_short")
    elif len(best) > 1 and all(player in empty for player in best):
        drop_out(state, best, "tied_last_cards")
    if len(state.fighting) == 1:
        win(state, state.fighting[0])
        return False
    return True


def come_back(state: State) -> None:
    """Replace the tied players, who have run out of cards, with the players who stood aside."""
    drop_out(state, state.fighting, "tied_last_cards")
    state.fighting = [player for player in state.players if player in state.standing_aside]
    state.standing_aside = []
    state.record(events.CameBack(seats_of(state.fighting)))
    if len(state.fighting) == 1:
        win(state, state.fighting[0])
    elif settle_short_fighters(state):
        state.decision = EVERYONE_FLIPS


def deadlock(state: State) -> None:
    """End the game on a tie that nobody can break. The battle's cards stay on the table."""
    players, one_pass = state.players, state.rules.one_pass
    state.battles += 1
    state.log_battle(pot=sum(len(player.laid) for player in players))
    scores = [player.score for player in players]
    end(
        state, best_score_or_latest_win(players, scores) if one_pass else Outcome(None, "stalemate")
    )


def drop_out(state: State, players: list[PlayerState], reason: events.DropReason) -> None:
    state.fighting = [player for player in state.fighting if player not in players]
    state.record(events.DroppedOut(seats_of(players), reason))


def win(state: State, winner: PlayerState) -> None:
    """Finish a battle in which `winner` has the best card or is the only one left.

    An underdog may still steal it. Then come forfeits, the showing of face-down cards, and either
    the offer of a prisoner or the collecting of the pot.
    """
    rules = state.rules
    if state.recording:
        state.record(won_event(state, winner))
    if state.war_round:
        if rules.underdog:
            winner = find_underdog(state, winner) or winner
        winner.wars += 1
    state.leader, winner.last_win = winner.seat, state.battles + 1
    if state.takes_prisoners:
        forfeit(state, winner)
    if state.war_round and any(player.down for player in state.playing):
        state.shown = True
        if state.recording:
            state.record(events.Shown(winner.seat))
    if state.log:
        state.cards_taken = [
            card for loser in state.playing if loser is not winner for card in loser.laid
        ]

    outcome = None
    if may_end(state):
        outcome = outcome_after_battle(rules, state.players, winner, state.battles + 1)
    if state.takes_prisoners and not outcome:
        offer_prisoners(state, winner)
    else:
        collect(state, winner, outcome)


def won_event(state: State, winner: PlayerState) -> events.Won:
    """The event that says who has won the battle, and against which cards."""
    rules, losers = state.rules, [player for player in state.fighting if player is not winner]
    by: events.WinReason = "low_card" if rules.peace else "high_card"
    beaten = tuple([loser.up for loser in losers])
    values = tuple([value(rules, p.turned) for p in (winner, *losers)]) if state.has_pairs else ()
    return events.Won(winner.seat, by if losers else "last_standing", winner.up, beaten, values)


def find_underdog(state: State, winner: PlayerState) -> PlayerState | None:
    """The player who steals the war from `winner` with a face-down Jack, or None."""
    for player in state.clockwise(winner.seat)[1:]:
        jacks = [card for card in player.down if card.rank == JACK]
        if jacks and player in state.fighting:
            state.record(events.Stolen(player.seat, jacks[0]))
            return player
    return None


def forfeit(state: State, winner: PlayerState) -> None:
    """Add to the pot the top card of each loser who chose to play their prisoner."""
    for player in state.playing:
        if player.said_prisoner and player is not winner and player.pile:
            card = player.lay()
            state.record(events.Forfeited(player.seat, card))


def may_end(state: State) -> bool:
    """Whether this battle could end the game. This quick test spares most battles a full count."""
    for player in state.playing:
        if not player.pile:
            return True
    rules = state.rules
    if rules.battle_limit and state.battles + 1 >= rules.battle_limit:
        return True
    if rules.wars_to_win and state.war_round:
        return True
    return rules.until_first_out and state.playing != state.players


def offer_prisoners(state: State, winner: PlayerState) -> None:
    """Ask the winner to pass, or to take an opponent's card or a face-down one of their own."""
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
            state.run_ids[freed] = freed
        winner.prisoner = state.run_ids[card] = card
        if state.recording:
            state.record(events.Captured(winner.seat, card, freed))
    collect(state, winner, outcome=None, taken=action != PASS)


def collect(state: State, winner: PlayerState, outcome: Outcome | None, taken: int = 0) -> None:
    """Give the pot to the winner, then begin the next battle, or end the game with `outcome`.

    `taken` is how many cards have left the pot as prisoners. The log counts them as part of it.
    """
    one_pass, shuffled = state.rules.one_pass, state.shuffles_pot
    pot: list[Card] = []
    out: tuple[int, ...] = ()
    for player in state.playing if shuffled else state.clockwise(winner.seat):
        pot += player.laid
        player.laid.clear()
        player.down, player.said_prisoner = (), False
        if player.pile or player.prisoner or player.hand:
            continue
        if (one_pass or player is not winner) and player in state.playing:
            out += (player.seat,)
    if shuffled:
        shuffle(pot, state.rng)
    if one_pass:
        winner.won += pot
    else:
        for card in pot:
            winner.pile.append(card)
            state.run_ids[card] = state.battles if shuffled else card

    state.battles += 1
    if state.log:
        state.log_battle(pot=len(pot) + taken)
    if state.war_round:
        state.war_round, state.shown, state.standing_aside = 0, False, []
    if state.recording:
        state.record(events.Collected(winner.seat, len(pot)))
    if state.has_hands:
        fill_hands(state)
    if out:
        state.playing = [player for player in state.playing if player.seat not in out]
        if not one_pass:  # in one pass nobody is out: they only sit out the remaining battles
            state.record(events.KnockedOut(tuple(sorted(out))))
    if outcome:
        end(state, outcome)
    else:
        begin_battle(state)


def fill_hands(state: State) -> None:
    drawn = []
    for player in state.playing:
        while len(player.hand) < HAND_SIZE and player.pile:
            card = player.pile.popleft()
            player.hand.append(card)
            state.run_ids[card] = card
            drawn.append(card)
    if drawn and state.recording:
        state.record(events.Drew(tuple(drawn)))


def end(state: State, outcome: Outcome) -> None:
    state.decision, state.outcome = None, outcome
    state.record(events.Ended(outcome))
