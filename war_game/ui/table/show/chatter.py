"""When a rival speaks at the table: once to say hello, and now and then after a big war."""

from war_game.rules import Table
from war_game.setup import Setup
from war_game.ui.table.paint.picture import Speech
from war_game.ui.words import faces

BIG_WAR = 6  # cards
QUIET = 20  # battles, at least, from one remark on a war to the next


class Chatter:
    """A bubble is part of a picture that would be there anyway, so it keeps nobody waiting."""

    def __init__(self, setup: Setup) -> None:
        lines, players = faces.rivals(), enumerate(setup.players)
        self._rivals = {seat: lines[player.face] for seat, player in players if player.computer}
        self._last = -QUIET  # the battle

    def hello(self) -> Speech | None:
        return next((Speech(seat, rival.hello) for seat, rival in self._rivals.items()), None)

    def remark(self, fought: Table, winner: int) -> Speech | None:
        """On a battle that has just been won: by the winner if a rival, or else by one who lost."""
        speakers = [seat for seat in self._rivals if fought.seats[seat].laid]
        big = fought.war_round and len(fought.pot) >= BIG_WAR
        if not (speakers and big and fought.battles >= self._last + QUIET):
            return None
        self._last = fought.battles
        if winner in speakers:
            return Speech(winner, self._rivals[winner].won_war)
        return Speech(speakers[0], self._rivals[speakers[0]].lost_war)
