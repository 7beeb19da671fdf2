"""Keeps the data folder up to date with the settings, the family, the games and the records."""

from functools import partial
from pathlib import Path
from time import perf_counter

from war_game.assets import N_
from war_game.family.players import MAX_PEOPLE, Player
from war_game.games.setup import Setup
from war_game.play.earnings import award
from war_game.play.match import Match
from war_game.storage import family_file, records, saved_game, settings
from war_game.storage.folder import File, Folder
from war_game.storage.history import History
from war_game.storage.problems import Consequence, FileError, Problem
from war_game.storage.saved_game import SavedGame
from war_game.storage.writer import Writer


class Store:
    """Everything that is kept between runs, as the rest of the program sees it.

    Change `settings` and play `match` freely, and call `save` often: it writes only what has
    changed. `catch_up` loads long games and long records, a little in each frame. Nothing here
    raises an error for a bad file or a full disk: `take_problems` says what went wrong.
    """

    def __init__(self, path: Path) -> None:
        folder = self._folder = Folder(path)
        self._writer = Writer(folder)
        self._writer.add("temporary files", folder.remove_temporary_files)
        self._last_queued: dict[File, bytes] = {}  # the family's and the settings' latest data
        family = family_file.load(folder)
        self.settings, document = settings.load(folder) or (settings.Settings(), {})
        self._games = [  # the latest is always first
            game
            for file in saved_game.files_in(path)
            if (game := folder.load(file, partial(SavedGame.load, file)))
        ]
        self._games.sort(key=lambda game: -game.order)
        self.current_game: SavedGame | None = None  # the current game, which may still be loading
        self.history = History(folder, self._writer)
        seated = self.settings.setup.players if document else ()
        self.family = family or family_file.rebuild(folder, document, seated, self._games)
        self._unseat_non_members()

    # Loading in the background

    @property
    def caught_up(self) -> bool:
        return self.history.ready and all(game.ready for game in self._games)

    def catch_up(self, seconds: float) -> None:
        """Spend about this many seconds replaying the saved games, and then reading the records."""
        deadline = perf_counter() + seconds
        for game in self._games.copy():
            try:
                while not game.ready and perf_counter() < deadline:
                    game.replay_some()
                    if game.ready:
                        self._finish_and_award(game)
            except FileError as bad_moves:
                self._drop(game)
                self._folder.set_aside(game.file, bad_moves)
        while not self.history.ready and perf_counter() < deadline:
            next(self.history.reading, None)

    def _finish_and_award(self, game: SavedGame) -> None:
        """Finish a loaded game if it was replaced, and make any award that a crash prevented."""
        if game.replaced:
            game.match.finish_unwatched()
        award(game.match, self.family)

    # The games

    @property
    def match(self) -> Match | None:
        """The current game's match, or None until `catch_up` has replayed it."""
        return self.current_game.match if self.current_game and self.current_game.ready else None

    @property
    def _open_games(self) -> list[SavedGame]:
        return [game for game in self._games if not (game.over or game.replaced)]

    @property
    def unfinished(self) -> list[SavedGame]:
        """The games that have been begun and can be continued, the latest first."""
        return [game for game in self._open_games if game.begun]

    def unfinished_game_for(self, setup: Setup) -> SavedGame | None:
        """These players' unfinished game, which dealing this set-up would finish."""
        return next(
            (game for game in self.unfinished if game.setup.player_ids == setup.player_ids), None
        )

    def begin(self, match: Match) -> None:
        """Make a new game the current one. Any unfinished game between its players is finished."""
        self.settings.keep(match.setup)
        if old := self.unfinished_game_for(match.setup):
            old.replaced = True
            if old.ready:
                self._finish_and_award(old)
        untouched = next((game for game in self._open_games if game.ready and not game.begun), None)
        self._games = [game for game in self._games if not (game is untouched or game.recorded)]
        taken = {*self._folder.protected, *(game.file for game in self._games)}
        free = (file for file in saved_game.files() if file not in taken)
        self.resume(SavedGame(untouched.file if untouched else next(free), match))

    def resume(self, game: SavedGame) -> None:
        """Make a game the current and latest one, and give each of its players a profile."""
        if not self.family.add_profiles(game.setup.players):
            full = FileError(N_("{what} is at its limit of {limit} people."), limit=MAX_PEOPLE)
            self._folder.report(family_file.FILE.name, full, Consequence.NO_PROFILE)
        others = [other for other in self._games if other is not game]
        if others and game.order <= others[0].order:
            game.order = others[0].order + 1
        self._games, self.current_game = [game, *others], game

    def resume_and_seat(self, game: SavedGame) -> None:
        """Resume a game, and put its players in the set-up for the next game too."""
        self.resume(game)
        players = game.setup.as_known_to(self.family).players
        self.settings.setup = self.settings.setup.played_by(players)

    def _drop(self, game: SavedGame) -> None:
        self._games.remove(game)
        if game is self.current_game:
            self.current_game = None

    # The family

    def change(self, person: Player) -> None:
        """Give a profile its new name, face or card back, in the family and in the set-up."""
        self.family.change(person)
        self.settings.setup = self.settings.setup.as_known_to(self.family)

    def seat(self, player: Player, seat: int) -> None:
        """Put a player in a seat, which may be new. A player who is already seated swaps seats."""
        self.family.add_profiles([player])
        players = list(self.settings.setup.players)
        occupant = players[seat] if seat < len(players) else player
        players = [occupant if other.id == player.id else other for other in players]
        players[seat : seat + 1] = [player]
        self.settings.setup = self.settings.setup.played_by(players)

    def has_played(self, person: Player) -> bool:
        """Whether a person has played or earned anything. True until the records are read."""
        family = self.family
        earned = any(person.id in kept for kept in (family.climbed, family.learners))
        recorded = person.id in self.history.totals.players or not self.history.ready
        begun = any(game.battles and person.id in game.setup.player_ids for game in self._games)
        return earned or recorded or begun

    def remove(self, person: Player) -> None:
        """Remove a person, their seat and their unfinished games. The records are not touched."""
        self.family.remove(person)
        self._unseat_non_members()
        for game in [game for game in self._open_games if person.id in game.setup.player_ids]:
            self._drop(game)
            self._writer.add(game.file.name, partial(self._folder.remove, game.file))

    def games_with(self, person: Player) -> list[SavedGame]:
        return [game for game in self.unfinished if person.id in game.setup.player_ids]

    def _unseat_non_members(self) -> None:
        """Empty the seat of anybody who is not in the family, but leave a person to play."""
        self.family.ensure_a_profile()
        setup = self.settings.setup
        players = list(filter(self.family.has, setup.players))
        if setup.people and all(player.computer for player in players):
            players.insert(0, self.family.people[0])
        self.settings.setup = setup.played_by(players).as_known_to(self.family)

    # The records

    @property
    def can_record(self) -> bool:
        """Whether games can be added to the records. A newer version's file must not be changed."""
        return records.FILE not in self._folder.protected

    def refresh_history(self) -> None:
        """Bring `history` up to date. If the file must be read again, `history` is not ready."""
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
            folder.problems.append(Problem(file.name, error, Consequence.NOT_CLEARED))
        if file in folder.protected:
            folder.problems.append(
                Problem(file.name, folder.protected[file], Consequence.NOT_CLEARED)
            )

    def _restart_history(self) -> None:
        self.history.reading.close()  # Windows will not remove a file that is open
        self.history = History(self._folder, self._writer)

    # Saving

    def save(self, clock_slack: float = 0) -> None:
        """Give the writer whatever has changed. The family is written first, before a won game.

        A game is not saved just because its clock has run on by up to `clock_slack` seconds.
        """
        family = family_file.encode(self.family)
        # One task writes these files in order, so that a family that was rebuilt from the settings
        # is safe in its own file before the settings are replaced.
        files = {
            family_file.FILE: family,
            family_file.BACKUP: family,
            settings.FILE: settings.encode(self.settings),
        }
        if files != self._last_queued:
            self._last_queued = files
            self._writer.add(settings.FILE.name, partial(self._writer.write, files))
        for game in reversed(self._games):
            if changes := game.take_changes(clock_slack):
                self._writer.add(game.file.name, partial(self._writer.write, {game.file: changes}))
            if game.over and self.history.ready and not game.queued_for_records:
                game.queued_for_records = True
                data = saved_game.encode(game.match, game.order)
                move = partial(self._move_to_records, game, data, records.record_of(game.match))
                self._writer.add(game.file.name, move)
        self._writer.start()

    def take_problems(self) -> list[Problem]:
        """The problems since the last call, for the window to show."""
        waiting = self._folder.problems
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        self.save()
        self.history.reading.close()
        self._writer.close()

    def _move_to_records(self, game: SavedGame, data: bytes, record: records.Record | None) -> None:
        """Move a finished game to the records. If that fails, the game stays in its own file.

        The game is saved, then recorded, then removed, so that a crash at any point cannot lose it.
        This runs on the writer's thread.
        """
        self._writer.write({game.file: data})
        if record and not self.can_record:
            return
        try:
            if record:
                self.history.add(record)
        except (FileError, OSError) as error:
            self._folder.report(records.FILE.name, error, Consequence.NOT_RECORDED)
            if isinstance(error, OSError):  # a disk error may clear, but a full file will not
                self._writer.add(game.file.name, partial(self._move_to_records, game, data, record))
        else:
            self._folder.remove(game.file)
            game.recorded = True
