"""When rivals speak at the table: the first says hello, and any may remark on a big war."""

from war_game.games.setup import Setup
from war_game.rules import Table
from war_game.ui.table.paint.picture import Speech
from war_game.ui.words import faces

BIG_WAR_CARDS = 6  # a war with fewer cards is not worth a remark
QUIET_BATTLES = 20  # the fewest battles from one remark to the next


class Chatter:
    """Picks the rivals' remarks. Each is added to an existing beat, so it never delays play."""

    def __init__(self, setup: Setup) -> None:
        lines, players = faces.rivals(), enumerate(setup.players)
        self._rivals = {seat: lines[player.face] for seat, player in players if player.computer}
        self._last = -QUIET_BATTLES  # the battle of the latest remark

    def hello(self) -> Speech | None:
        return next((Speech(seat, rival.hello) for seat, rival in self._rivals.items()), None)

    def remark(self, battle: Table, winner: int) -> Speech | None:
        """A remark on the battle that has just ended, if one is due.

        The winner makes it if the winner is a rival, and otherwise a rival who lost does.
        """
        speakers = [seat for seat in self._rivals if battle.seats[seat].laid]
        big = battle.war_round and len(battle.pot) >= BIG_WAR_CARDS
        if not (speakers and big and battle.battles >= self._last + QUIET_BATTLES):
            return None
        self._last = battle.battles
        if winner in speakers:
            return Speech(winner, self._rivals[winner].won_war)
        return Speech(speakers[0], self._rivals[speakers[0]].lost_war)
