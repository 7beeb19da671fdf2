"""Numbers, cards, times and rules, as people say them."""

from war_game.rules import Card, Rules
from war_game.rules.cards import ACE, JACK, JOKER, KING, QUEEN
from war_game.rules.options import idle_options

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
COURT = {JACK: "Jack", QUEEN: "Queen", KING: "King", ACE: "Ace", JOKER: "Joker"}


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else f"{count:,}"


def plural(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def cards(count: int) -> str:
    return f"{number(count)} card{'' if count == 1 else 's'}"


def rank(card: Card) -> str:
    return COURT.get(card.rank) or number(card.rank)


def a_rank(card: Card) -> str:
    return f"{'an' if rank(card) in ('eight', 'Ace') else 'a'} {rank(card)}"


def sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def speed(times: float) -> str:
    return "½×" if times < 1 else f"{times:g}×"


def usual_length(shortest: float, longest: float) -> str:
    """From two times in seconds, either of which may be endless."""
    if longest < 60:
        return "Usually under a minute"
    if shortest > 2 * 3600:
        return "Usually many hours"
    low = max(1, round(shortest / 60))
    if longest > 3 * 3600:
        return f"From {plural(low, 'minute')} to hours"
    high = round(longest / 60)
    return (
        f"Usually about {plural(low, 'minute')}"
        if low == high
        else f"Usually {low} to {high} minutes"
    )


def rules_in_force(rules: Rules) -> str:
    return " · ".join(variants(rules)) or "Classic rules"


def variants(rules: Rules) -> list[str]:
    decks = {"jokers": "Jokers", "short": "Short deck", "numbers": "Numbers deck"}
    names = [
        decks.get(rules.deck),
        rules.face_down != 1
        and sentence(f"{number(rules.face_down) if rules.face_down else 'none'} down"),
        rules.automatic_war and "Automatic War",
        rules.peace and "Peace",
        rules.prisoners and "Prisoners of War",
        rules.underdog and "Underdog",
        rules.short_war == "lose" and "Running short loses",
        rules.war_on == "any_tie" and "Any tie is a war",
        rules.pickup == "winner_first" and "No shuffling",
        rules.battle_limit and plural(rules.battle_limit, "battle"),
        rules.until_first_out
        and "until_first_out" not in idle_options(rules)
        and "Until someone is out",
        rules.wars_to_win and f"First to {plural(rules.wars_to_win, 'war')}",
    ]
    return [str(name) for name in names if name]
