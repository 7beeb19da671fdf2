"""What is said of a finished round or game: who won, why, and what that earned."""

from war_game.play.earnings import earnings, is_too_short
from war_game.play.match import Match
from war_game.play.story import TurningPoint
from war_game.rules.options import has_won_piles, only_red_scores, points
from war_game.ui.words.captions import Names, join_sentences
from war_game.ui.words.language import _, in_digits, ngettext
from war_game.ui.words.terms import listed, rank, spelled


def result(winner: int | None, names: Names, defeat: bool) -> str:
    """The headline that says who won. It is gentler for a `defeat` of the people by a rival."""
    if winner is None:
        return _("It’s a draw")
    if defeat:
        return _("{name} wins this one", name=names[winner])
    return _("{name} wins!", name=names[winner])


def turning_point(point: TurningPoint, name: str) -> str:
    """A sentence about the battle on which a finished game turned."""
    cards = listed([rank(card).a for card in point.taken])
    if len(point.taken) == 2 and point.taken[0].rank == point.taken[1].rank:
        cards = rank(point.taken[0]).two
    values = {"number": in_digits(point.battle), "name": name, "cards": cards}
    if point.took_lead:
        return _("Battle {number}: {name} won {cards} in a war, and led from then on", **values)
    return _("Battle {number}: {name} won {cards} in a war", **values)


def medals_to_win(count: int) -> str:
    if not count:
        return _("Every gold medal is yours")
    return ngettext(
        "{count} gold medal is left to win, with no hint",
        "{count} gold medals are left to win, with no hint",
        count,
    )


def round_banner(winner: int | None, names: Names) -> str:
    """The banner at the end of a round."""
    if winner is None:
        return _("No crown this round")
    return _("A crown for {name}!", name=names[winner])


def reason(match: Match, names: Names) -> str:
    """The sentence that says why the match ended as it did."""
    assert match.result
    winner, ending = match.result
    if ending == "resigned":
        return _("You resigned")
    if not match.setup.in_rounds:
        return round_reason(match, names)
    crowns = match.rounds.crowns()
    if winner is None:
        return _("Nobody won a round")
    if crowns.count(max(crowns)) > 1:
        tie_break = _(
            "The crowns are level, and {name} won a round more recently", name=names[winner]
        )
        is_early = match.rounds.seconds_left and ending != "stopped"
        return join_sentences(_("No time for another round"), tie_break) if is_early else tie_break
    if ending == "stopped":
        return _("You finished early, and the most crowns win")
    if match.rounds.seconds_left:
        return _("There is no time for another round, and the most crowns win")
    return _("Time is up, and the most crowns win")


def round_reason(match: Match, names: Names) -> str:
    """The sentence that says why the latest game or round ended as it did."""
    assert match.game.result
    (winner, ending), scores, rules = match.game.result, match.game.scores, match.setup.rules
    if ending != "wars" and winner is not None and scores.count(max(scores)) > 1:
        return _("The score is level, and {name} won a battle more recently", name=names[winner])
    if winner is None:
        return {
            "stalemate": _("The last cards tied, and nobody had another to lay"),
            "repetition": _("The game had begun to repeat itself, and the lead is shared"),
            "played_out": _("The cards ran out before anybody won a battle"),
        }.get(ending, _("You finished early, and the lead is shared"))
    if only_red_scores(rules) and ending not in ("wars", "decided"):
        return _("The most red cards win")
    if ending == "first_out":
        out = min(set(range(rules.players)) - match.game.still_in)
        return _("{name} is out, and the most cards win", name=names[out])
    wars = rules.wars_to_win or 0
    return {
        "crown_line": _("First to {count} cards", count=match.rounds.crown_line),
        "decided": _("Nobody can catch up"),
        "all_cards": _("Nobody else has a card left"),
        "wars": ngettext(
            "First to win a war", "First to win {count} wars", wars, count=spelled(wars)
        ),
        "battle_limit": _("The battles are done, and the most cards win"),
        "played_out": _("The piles have run out, and the most cards win"),
        "clock": _("Time is up, and the most cards win"),
        "repetition": _("The game had begun to repeat itself, and the most cards win"),
        "stopped": _("You finished early, and the most cards win"),
    }[ending]


def footnotes(match: Match, names: Names) -> list[str]:
    """What a result must explain besides its reason: missing cards, and a win that earns less."""
    notes, earned, rules = [], earnings(match), match.setup.rules
    left = 0 if match.setup.in_rounds else points(rules, match.game.table.pot)
    if left:
        red_cards = ngettext(
            "A tie that nobody could break left {count} red card on the table",
            "A tie that nobody could break left {count} red cards on the table",
            left,
        )
        cards = ngettext(
            "A tie that nobody could break left {count} card on the table",
            "A tie that nobody could break left {count} cards on the table",
            left,
        )
        notes += [red_cards if only_red_scores(rules) else cards]
    if match.practice:
        notes += [_("Practice, which earns nothing")]
    elif not earned.recorded:
        notes += [_("The game was too short to go in the records")]
    elif match.result and match.result.winner is not None and earned.win is None:
        name = names[match.result.winner]
        notes += [_("The computer chose for {name}, so it is not recorded as a win", name=name)]
    elif match.setup.court_rival and earned.win in match.setup.people and not earned.rung:
        notes += [_("A deal that you choose wins no rung")]
    elif earned.rung and not earned.medal:
        notes += [_("Win with no hint for a gold medal")]
    return notes


def finish_warning(match: Match) -> str:
    """What finishing early would do, for the players to read before they do it."""
    rules = match.setup.rules
    if match.practice:
        return _("It is only practice, and is not recorded.")
    if match.finishing_resigns:
        outcome = _("You resign, and lose whatever the score.")
    elif match.setup.in_rounds:
        outcome = _("The leader takes this round, and the most crowns win.")
    elif only_red_scores(rules):
        outcome = _("The most red cards won so far will win.")
    elif has_won_piles(rules):
        outcome = _("The most cards won so far will win.")
    else:
        outcome = _("The most cards will win.")
    return outcome + " " + too_short() if is_too_short(match) else outcome


def too_short() -> str:
    return _("It is too short to go in the records.")
