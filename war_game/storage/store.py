"""Keeps the data folder up to date with the settings, the family, the games and the records."""

from collections.abc import Iterable
from copy import deepcopy
from functools import partial
from pathlib import Path
from time import perf_counter

from war_game.match import Match
from war_game.players import MOST_PEOPLE, Player
from war_game.quiz import recall
from war_game.setup import Company, Setup
from war_game.storage import family_file, records, saved_game, settings
from war_game.storage.folder import File, Folder
from war_game.storage.history import History
from war_game.storage.saved_game import SavedGame
from war_game.storage.troubles import BadMoves, Fault, TooManyPeople, Trouble, Unwritable
from war_game.storage.writer import Writer

FIRST_RECORDS = 200  # how many are read before the title is painted, if there are no profiles


class Store:
    """Everything that is kept between runs, as the rest of the program sees it.

    Change `settings` and play `match` freely, and call `save` often: it writes only what has
    changed. Long games and long records are loaded by `catch_up`, a little in each frame.
    Nothing here raises for a bad file or a full disk. `troubles` says what went wrong.
    """

    def __init__(self, path: Path) -> None:
        folder = self._folder = Folder(path)
        self._writer = Writer(folder)
        self._writer.add("drafts", folder.remove_drafts)
        self._written: dict[File, bytes] = {}  # the settings and the family, as last saved
        self.settings = self._load_settings()
        self.family = self.settings.family
        self._games = [  # the latest is always first
            game
            for file in saved_game.files_in(path)
            if (game := folder.load(file, partial(SavedGame.load, file)))
        ]
        self._games.sort(key=lambda game: -game.order)
        self.in_hand: SavedGame | None = None  # the game that is at the table, or on its way there
        self.history = History(folder)
        if not self.family.people:  # whoever is in the records must come before the default player
            self.history.read_some(FIRST_RECORDS)
            self._welcome(self.history.results.players.values())
        self._history_applied = False
        for setup in (*(game.setup for game in self._games), self.settings.setup):
            self._welcome(setup.players)
        self.settings.setup = self.settings.setup.as_known_to(self.family)

    def _load_settings(self) -> settings.Settings:
        """The settings, with all that either copy of the family knows."""
        family, found = family_file.load(self._folder), settings.load(self._folder)
        if found:
            self._written[settings.FILE] = settings.encode(found)
        elif not family and (told := self._folder.troubles):
            told.append(told.pop()._replace(family_lost=True))
        loaded = found or settings.Settings()
        if family:
            self._written[family_file.FILE] = family_file.encode(family)
            family.absorb(loaded.family)
            loaded.family = family
        return loaded

    # Loading in the background

    @property
    def caught_up(self) -> bool:
        return self._history_applied and all(game.ready for game in self._games)

    def catch_up(self, seconds: float) -> None:
        """Spend about so long on replaying the saved games, and then on reading the records."""
        deadline = perf_counter() + seconds
        for game in self._games.copy():
            try:
                while not game.ready and perf_counter() < deadline:
                    game.replay_some()
                    if game.ready:  # the program may have died just as it ended
                        game.match.award(self.family)
            except BadMoves as fault:
                self._drop(game)
                self._folder.set_aside(game.file, fault)
        while not self.history.ready and perf_counter() < deadline:
            self.history.read_some()
        if self.history.ready and not self._history_applied:
            self._apply_history()

    def _apply_history(self) -> None:
        """Have any bad lines taken out of the records, and restore what the family has lost."""
        self._history_applied = True
        if self.history.damaged and self.recording:
            self._writer.add(records.FILE.name, partial(records.mend, self._folder))
        self._welcome(self.history.results.players.values())
        # Version 2 kept answers only with their games, and so do files whose family has been lost.
        answers = deepcopy(self.history.answers)
        for game in reversed(self._games):
            if not self._is_recorded(game):
                recall(answers, game.setup.players, game.match.attempts)
        self.family.absorb(answers)

    # The games

    @property
    def match(self) -> Match | None:
        """The game in hand, once `catch_up` has had the time to replay it."""
        return self.in_hand.match if self.in_hand and self.in_hand.ready else None

    @property
    def unfinished(self) -> list[SavedGame]:
        """The games that can be continued, the latest first."""
        return [game for game in self._games if not game.over]

    def game_of(self, company: Company) -> SavedGame | None:
        return next((game for game in self.unfinished if game.setup.company == company), None)

    def in_the_way(self, setup: Setup) -> SavedGame | None:
        """The unfinished game that dealing this set-up would replace, if it has had a battle."""
        game = self.game_of(setup.company)
        return game if game and game.battles else None

    def begin(self, match: Match) -> None:
        """Take a new game in hand, in place of any unfinished one between the same players."""
        self.settings.keep(match.setup)
        old = self.game_of(match.setup.company)
        self._games = [game for game in self._games if not (game is old or game.recorded)]
        taken = {*self._folder.hands_off, *(game.file for game in self._games)}
        file = old.file if old else next(file for file in saved_game.files() if file not in taken)
        self.resume(SavedGame(file, match))

    def resume(self, game: SavedGame) -> None:
        """Take a game in hand, which makes it the latest."""
        others = [other for other in self._games if other is not game]
        if others and game.order <= others[0].order:
            game.order = others[0].order + 1
        self._games, self.in_hand = [game, *others], game

    def take_up(self, game: SavedGame) -> None:
        """Resume a game, and seat its players for the next one too."""
        self.resume(game)
        players = game.setup.as_known_to(self.family).players
        self.settings.setup = self.settings.setup.played_by(players)

    def _drop(self, game: SavedGame) -> None:
        self._games.remove(game)
        if game is self.in_hand:
            self.in_hand = None

    # The family

    def change(self, person: Player) -> None:
        """Give a profile its new name, face or level, in the family and in the current set-up."""
        self.family.change(person)
        self.settings.setup = self.settings.setup.as_known_to(self.family)

    def remove(self, person: Player) -> None:
        """Remove a person, their seat and their unfinished games. The records are not touched."""
        setup = self.settings.setup
        self.family.remove(person)
        others = [player for player in setup.players if player.id != person.id]
        if setup.people and all(player.computer for player in others):  # somebody must play
            others.insert(0, self.family.anybody())
        self.settings.setup = setup.played_by(others)
        for game in self.games_with(person):
            self._drop(game)
            self._writer.add(game.file.name, partial(self._folder.remove, game.file))

    def games_with(self, person: Player) -> list[SavedGame]:
        return [game for game in self.unfinished if person.id in game.setup.company]

    def _welcome(self, players: Iterable[Player]) -> None:
        """Give profiles to people who are in a file but not in the family, such as version 1's."""
        if not self.family.welcome(players):
            self._folder.tell(
                Trouble(family_file.FILE.name, TooManyPeople(MOST_PEOPLE), "turned_away")
            )

    # The records

    @property
    def recording(self) -> bool:
        """Whether games can be added to the records, which they cannot to a newer version's."""
        return records.FILE not in self._folder.hands_off

    def refresh_history(self) -> None:
        """See that `history` has every game so far. If it has to start again, it is not ready."""
        self.save()
        self._writer.finish()
        if self.history.outdated:
            self._restart_history()

    def _is_recorded(self, game: SavedGame) -> bool:
        """A game that still has its file may be in the records too, if the program died between."""
        return game.recorded or self.history.has(game.match.id, game.match.deal, game.battles)

    def clear_records(self) -> None:
        folder, file = self._folder, records.FILE
        self._writer.finish()
        self._restart_history()
        try:
            folder.remove(file)
        except OSError as error:
            folder.troubles.append(Trouble(file.name, Unwritable(error), "uncleared"))
        if file in folder.hands_off:
            folder.troubles.append(Trouble(file.name, folder.hands_off[file], "uncleared"))

    def _restart_history(self) -> None:
        self.history.close()
        self.history, self._history_applied = History(self._folder), False

    # Saving

    def save(self, clock_slack: float = 0) -> None:
        """Give the writer whatever has changed. The family goes first, ahead of a won game.

        A game is not saved just because its clock has run on by up to `clock_slack` seconds.
        """
        for file, data in (
            (family_file.FILE, family_file.encode(self.family)),
            (settings.FILE, settings.encode(self.settings)),
        ):
            if data != self._written.get(file):
                self._written[file] = data
                self._writer.add(file.name, partial(self._write, file, data))
        for game in reversed(self._games):
            if changes := game.take_changes(clock_slack):
                self._writer.add(game.file.name, partial(self._write, game.file, changes))
            if game.over and self._history_applied and not game.retiring:
                game.retiring = True
                data, record = (
                    saved_game.encode(game.match, game.order),
                    records.record_of(game.match),
                )
                self._writer.add(game.file.name, partial(self._retire, game, data, record))
        self._writer.start()

    def troubles(self) -> list[Trouble]:
        """What has gone wrong since this was last asked, for the players to be told."""
        waiting = self._folder.troubles
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        self.save()
        self.history.close()
        self._writer.close()

    # On the writer's thread

    def _write(self, file: File, data: bytes) -> None:
        try:
            self._folder.write(file, data)
        except Fault as fault:
            self._folder.tell(Trouble(file.name, fault, "play_on"))

    def _retire(self, game: SavedGame, data: bytes, record: records.Record | None) -> None:
        """Move a finished game to the records. If they cannot take it, it waits in its own file.

        It is saved, then recorded, then removed, so it is somewhere whenever the program dies.
        """
        self._write(game.file, data)
        self._record(game, record)

    def _record(self, game: SavedGame, record: records.Record | None) -> None:
        if record and not self.recording:
            return
        try:
            if record:
                self.history.add(record)
        except Fault as fault:
            self._folder.tell(Trouble(records.FILE.name, fault, "unrecorded"))
        except OSError as error:
            self._folder.tell(Trouble(records.FILE.name, Unwritable(error), "unrecorded"))
            self._writer.add(game.file.name, partial(self._record, game, record))
        else:
            self._folder.remove(game.file)
            game.recorded = True
