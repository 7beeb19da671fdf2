"""A short game of each variant, as it is seen and heard, pinned in fixtures/transcripts.

Each line has the cards in the field, the caption and any sound. "#" is a back, "*" a lit card and
"-" a dimmed one. A line with ">" has the counts while the table waits, and then what is pressed.
After a change that is meant, run the tests with --accept, and check the difference by the rules.
"""

import pytest
from helpers import FIXTURES, stacked
from senses import code_of

GAMES = {
    "classic": (["AS 7H 3C KD", "9H 7S 4D QC"], {}),
    "double war": (["7H 3C 9D 4C 5D", "7S AD 9C 5C 8D"], {}),
    "triple war, none down": (["2H 3H 4H 5H KH", "2S 3S 4S 5S QS"], {"face_down": 0}),
    "three down": (["8H 2C 3C 4C JD", "8S 2D 3D 4D 10C"], {"face_down": 3}),
    "automatic war": (["2H 3C KD", "AS 4D QC"], {"automatic_war": True}),
    "peace": (["3H 4H", "KS 9S", "5D 6D"], {"peace": True}),
    "aces low": (["AS 5C", "2D 6C"], {"aces_low": True}),
    "aces low in peace": (["AS", "2D"], {"aces_low": True, "peace": True}),
    "jokers": (["XR XB 2C 3C", "AS AH 4C 5C"], {"deck": "jokers", "battle_limit": 2}),
    "underdog": (["7H 3C KD", "7S JD 4C"], {"underdog": True}),
    "prisoners": (
        ["AS 2C 3C 4C", "KD AD 5D 6D"],
        {"prisoners": True, "people": 2, "battle_limit": 3},
        "space return return p return q p",
    ),
    "a prisoner is freed": (
        ["AS KS QS 2S", "9D JD 3D 4D"],
        {"prisoners": True, "battle_limit": 3},
        "space right return space right return space",
    ),
    "running short loses": (["3H 7H 2H", "9S 7S 3C"], {"short_war": "lose"}),
    "tied last cards": (["2C AH", "3C AS", "9H 5H"], {}),
    "stalemate": (["7H KD", "7S KC"], {}),
    "everyone fights": (["9H 2C 3C", "9S 2D 4D", "4H 2H KH"], {}),
    "any tie": (["5H 2C 3C", "5S 2D 4D", "KH 2H 9H"], {"war_on": "any_tie"}),
    "a knock-out": (["AS 2S", "2D 9D", "3H 4H"], {"battle_limit": 3}),
    "two knock-outs": (["AS KS 2S", "2D 3D 4D", "3H 4H 5H", "4C 5C 9C"], {"battle_limit": 4}),
    "until someone is out": (["AS KS 2S", "2D 3D 9D", "3H 4H 5H"], {"until_first_out": True}),
    "a tie-break": (["AS 2S QS 3S", "KD 4D JD 5D"], {"battle_limit": 2}),
    "wars to win": (["7H 3C KD 2H", "7S 4D QC 2S"], {"wars_to_win": 1}),
    "repetition": (["2D 6C 9C 4C", "8C 10C 5C 4D"], {}),
    "standing aside": (
        ["9H 2C 3C", "9S 2D 4D", "4H 2H KH"],
        {"tied_only": True, "battle_limit": 1},
    ),
    "coming back": (["9H 2C 5C", "9S 2D 5D", "4H 2H KH", "3S 4S 6S"], {"tied_only": True}),
    "one pass": (["AS 2C 7H 3C 4C", "9H 5S 7S 4D QC"], {"one_pass": True}),
    "one pass, level": (["AS 2C", "9H 5S"], {"one_pass": True}),
    "a hand": (
        ["KS 3S 9S 5S", "4D 10D QD 2D"],
        {"turn_up": "from_hand", "one_pass": True},
        "2 1 2",
    ),
    "a sum": (["5S 7S 2S 3S", "4D 6D 9D 8D"], {"turn_up": "sum", "one_pass": True}),
}
CARD_NOISES = {"deal", "flip", "lay", "sweep", "roll"}


def field(sight):
    def fan(lane):
        lit, dim = lane.under("glow"), lane.under("shade")
        codes = map(
            code_of, sorted(lane.cards, key=lambda mark: (mark.rect.h // 150, mark.rect.centerx))
        )
        return " ".join(
            code + "*" * (code in lit) + "-" * (code in dim and code != "#") for code in codes
        )

    return " | ".join(fan(sight.battle(seat)) for seat in range(len(sight.plates)))


def transcript(robot, piles, details, keys=""):
    stacked(robot, *piles, **details)
    robot.listen()
    lines, keys = [f"Piles: {' | '.join(piles)}", *robot.sight.caption], iter(keys.split())
    while robot.screen == "TableScene":
        if robot.dealer.question or robot.dealer.awaited:
            key = next(keys, "space")
            lines.append(f"> {' | '.join(map(str, robot.sight.counts))}  {key}")
            robot.press(key)
            if robot.dealer.playback.at_rest:
                continue
        robot.app.frame(max(robot.frame.timing.total - robot.frame.elapsed - 1e-6, 0))
        cards = "" if robot.frame.moment == "end" else field(robot.sight).strip(" |")
        sounds = "".join(f" ({name})" for name in robot.sounds() if name not in CARD_NOISES)
        lines.append(f"    {cards:<38}  {' / '.join(robot.sight.caption)}{sounds}".rstrip())
        robot.app.frame(2e-6)
    verdict = max(robot.sight.of("words"), key=lambda mark: mark.rect.h)
    result = robot.sight.words[robot.sight.words.index(verdict.what) :][:2]
    return "\n".join([*lines, "Result: " + " / ".join(result), ""])


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_told_as_in_its_transcript(robot, name, request):
    told = transcript(robot, *GAMES[name])
    pinned = FIXTURES / "transcripts" / f"{name.replace(',', '').replace(' ', '-')}.txt"
    if request.config.getoption("accept"):
        pinned.write_bytes(told.encode())
    assert told == pinned.read_text(encoding="utf-8")
