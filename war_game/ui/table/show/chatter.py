"""When rivals speak at the table: the first says hello, and any may remark on a big war."""

from war_game.games.setup import Setup
from war_game.rules import Table
from war_game.ui.table.paint.picture import Speech
from war_game.ui.words import faces

BIG_WAR = 6  # the fewest cards in a war that is worth a remark
QUIET = 20  # the fewest battles from one remark to the next


class Chatter:
    """Picks the rivals' remarks. Each goes in a picture that is shown anyway, so takes no time."""

    def __init__(self, setup: Setup) -> None:
        lines, players = faces.rivals(), enumerate(setup.players)
        self._rivals = {seat: lines[player.face] for seat, player in players if player.computer}
        self._last = -QUIET  # the battle of the latest remark

    def hello(self) -> Speech | None:
        return next((Speech(seat, rival.hello) for seat, rival in self._rivals.items()), None)

    def remark(self, fought: Table, winner: int) -> Speech | None:
        """A remark on the battle that was just `fought`, if one is due.

        The winner makes it if the winner is a rival, and otherwise a rival who lost does.
        """
        speakers = [seat for seat in self._rivals if fought.seats[seat].laid]
        big = fought.war_round and len(fought.pot) >= BIG_WAR
        if not (speakers and big and fought.battles >= self._last + QUIET):
            return None
        self._last = fought.battles
        if winner in speakers:
            return Speech(winner, self._rivals[winner].won_war)
        return Speech(speakers[0], self._rivals[speakers[0]].lost_war)
