"""Keeps the data folder up to date with the settings, the family, the games and the records."""

from functools import partial
from pathlib import Path
from time import perf_counter

from war_game.assets import N_
from war_game.family.players import MOST_PEOPLE, Player
from war_game.games.setup import Setup
from war_game.play.earnings import award
from war_game.play.match import Match
from war_game.storage import family_file, records, saved_game, settings
from war_game.storage.folder import File, Folder
from war_game.storage.history import History
from war_game.storage.problems import FileError, Outcome, Problem
from war_game.storage.saved_game import SavedGame
from war_game.storage.writer import Writer


class Store:
    """Everything that is kept between runs, as the rest of the program sees it.

    Change `settings` and play `match` freely, and call `save` often: it writes only what has
    changed. Long games and long records are loaded by `catch_up`, a little in each frame.
    Nothing here raises for a bad file or a full disk. `take_problems` says what went wrong.
    """

    def __init__(self, path: Path) -> None:
        folder = self._folder = Folder(path)
        self._writer = Writer(folder)
        self._writer.add("drafts", folder.remove_drafts)
        self._saving: dict[File, bytes] = {}  # the family and settings, as last given to the writer
        family = family_file.load(folder)
        self.settings, document = settings.load(folder) or (settings.Settings(), {})
        self._games = [  # the latest is always first
            game
            for file in saved_game.files_in(path)
            if (game := folder.load(file, partial(SavedGame.load, file)))
        ]
        self._games.sort(key=lambda game: -game.order)
        self.in_hand: SavedGame | None = None  # the game that is at the table, or on its way there
        self.history = History(folder, self._writer)
        seated = self.settings.setup.players if document else ()
        self.family = family or family_file.rebuild(folder, document, seated, self._games)
        self._unseat_strangers()

    # Loading in the background

    @property
    def caught_up(self) -> bool:
        return self.history.ready and all(game.ready for game in self._games)

    def catch_up(self, seconds: float) -> None:
        """Spend about so long on replaying the saved games, and then on reading the records."""
        deadline = perf_counter() + seconds
        for game in self._games.copy():
            try:
                while not game.ready and perf_counter() < deadline:
                    game.replay_some()
                    if game.ready:
                        self._settle(game)
            except FileError as bad_moves:
                self._drop(game)
                self._folder.set_aside(game.file, bad_moves)
        while not self.history.ready and perf_counter() < deadline:
            next(self.history.reading, None)

    def _settle(self, game: SavedGame) -> None:
        """Finish a game that is replaced. Award it if it is over, as it may be after a crash."""
        if game.replaced:
            game.match.finish_unwatched()
        award(game.match, self.family)

    # The games

    @property
    def match(self) -> Match | None:
        """The game in hand, once `catch_up` has had the time to replay it."""
        return self.in_hand.match if self.in_hand and self.in_hand.ready else None

    @property
    def _open_games(self) -> list[SavedGame]:
        return [game for game in self._games if not (game.over or game.replaced)]

    @property
    def unfinished(self) -> list[SavedGame]:
        """The games that have been begun and can be continued, the latest first."""
        return [game for game in self._open_games if game.begun]

    def in_the_way(self, setup: Setup) -> SavedGame | None:
        """These players' unfinished game, which dealing this set-up would finish."""
        return next((game for game in self.unfinished if game.setup.company == setup.company), None)

    def begin(self, match: Match) -> None:
        """Take a new game in hand. That finishes any unfinished one between the same players."""
        self.settings.keep(match.setup)
        if old := self.in_the_way(match.setup):
            old.replaced = True
            if old.ready:
                self._settle(old)
        untouched = next((it for it in self._open_games if it.ready and not it.begun), None)
        self._games = [game for game in self._games if not (game is untouched or game.recorded)]
        taken = {*self._folder.protected, *(game.file for game in self._games)}
        free = (file for file in saved_game.files() if file not in taken)
        self.resume(SavedGame(untouched.file if untouched else next(free), match))

    def resume(self, game: SavedGame) -> None:
        """Take a game in hand, which makes it the latest. Whoever plays it has a profile."""
        if not self.family.welcome(game.setup.players):
            full = FileError(N_("{what} is at its limit of {limit} people."), limit=MOST_PEOPLE)
            self._folder.report(family_file.FILE.name, full, Outcome.NO_PROFILE)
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
        """Give a profile its new name, face or card back, in the family and in the set-up."""
        self.family.change(person)
        self.settings.setup = self.settings.setup.as_known_to(self.family)

    def seat(self, player: Player, seat: int) -> None:
        """Put a player in a seat, which may be a new one. If they have another, the two swap."""
        self.family.welcome([player])
        players = list(self.settings.setup.players)
        occupant = players[seat] if seat < len(players) else player
        players = [occupant if other.id == player.id else other for other in players]
        players[seat : seat + 1] = [player]
        self.settings.setup = self.settings.setup.played_by(players)

    def has_played(self, person: Player) -> bool:
        """Whether a person has anything to their name. Until the records are read, they may."""
        family = self.family
        earned = any(person.id in kept for kept in (family.climbed, family.learners))
        recorded = person.id in self.history.totals.players or not self.history.ready
        begun = any(game.battles and person.id in game.setup.company for game in self._games)
        return earned or recorded or begun

    def remove(self, person: Player) -> None:
        """Remove a person, their seat and their unfinished games. The records are not touched."""
        self.family.remove(person)
        self._unseat_strangers()
        for game in [it for it in self._open_games if person.id in it.setup.company]:
            self._drop(game)
            self._writer.add(game.file.name, partial(self._folder.remove, game.file))

    def games_with(self, person: Player) -> list[SavedGame]:
        return [game for game in self.unfinished if person.id in game.setup.company]

    def _unseat_strangers(self) -> None:
        """Empty the seat of anybody who is not in the family, but leave a person to play."""
        self.family.make_a_first_profile()
        setup = self.settings.setup
        players = list(filter(self.family.has, setup.players))
        if setup.people and all(player.computer for player in players):
            players.insert(0, self.family.people[0])
        self.settings.setup = setup.played_by(players).as_known_to(self.family)

    # The records

    @property
    def recording(self) -> bool:
        """Whether games can be added to the records, which they cannot to a newer version's."""
        return records.FILE not in self._folder.protected

    def refresh_history(self) -> None:
        """See that `history` has every game so far. If it has to start again, it is not ready."""
        self.save()
        self._writer.finish()
        if self.history.outdated:
            self._restart_history()

    def clear_records(self) -> None:
        folder, file = self._folder, records.FILE
        self._writer.finish()
        self._restart_history()
        try:
            folder.remove(file)
        except OSError as error:
            folder.problems.append(Problem(file.name, error, Outcome.NOT_CLEARED))
        if file in folder.protected:
            folder.problems.append(Problem(file.name, folder.protected[file], Outcome.NOT_CLEARED))

    def _restart_history(self) -> None:
        self.history.reading.close()  # Windows will not remove a file that is open
        self.history = History(self._folder, self._writer)

    # Saving

    def save(self, clock_slack: float = 0) -> None:
        """Give the writer whatever has changed. The family goes first, ahead of a won game.

        A game is not saved just because its clock has run on by up to `clock_slack` seconds.
        """
        family = family_file.encode(self.family)
        # One task writes these in order, so that a family which was rebuilt from the settings is
        # safe in its own file before they are replaced.
        files = {
            family_file.FILE: family,
            family_file.BACKUP: family,
            settings.FILE: settings.encode(self.settings),
        }
        if files != self._saving:
            self._saving = files
            self._writer.add(settings.FILE.name, partial(self._writer.write, files))
        for game in reversed(self._games):
            if changes := game.take_changes(clock_slack):
                self._writer.add(game.file.name, partial(self._writer.write, {game.file: changes}))
            if game.over and self.history.ready and not game.retiring:
                game.retiring = True
                data = saved_game.encode(game.match, game.order)
                retire = partial(self._retire, game, data, records.record_of(game.match))
                self._writer.add(game.file.name, retire)
        self._writer.start()

    def take_problems(self) -> list[Problem]:
        """What has gone wrong since this was last asked, for the players to be told."""
        waiting = self._folder.problems
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        self.save()
        self.history.reading.close()
        self._writer.close()

    def _retire(self, game: SavedGame, data: bytes, record: records.Record | None) -> None:
        """Move a finished game to the records. If they cannot take it, it waits in its own file.

        It is saved, then recorded, then removed, so it is somewhere whenever the program dies.
        This runs on the writer's thread.
        """
        self._writer.write({game.file: data})
        if record and not self.recording:
            return
        try:
            if record:
                self.history.add(record)
        except (FileError, OSError) as error:
            self._folder.report(records.FILE.name, error, Outcome.NOT_RECORDED)
            if isinstance(error, OSError):  # which may pass, whereas full records stay full
                self._writer.add(game.file.name, partial(self._retire, game, data, record))
        else:
            self._folder.remove(game.file)
            game.recorded = True
