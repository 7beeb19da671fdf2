"""Who can sit at the table: the family's people, and the twelve rivals."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from war_game.computer import Level
from war_game.numbers.game import NumbersGame
from war_game.numbers.learner import Learner

Animal = Literal[
    "fox", "owl", "bear", "cat", "frog", "panda", "rabbit", "dog", "lion", "penguin", "pig", "mouse"
]
Rare = Literal["tiger", "octopus", "unicorn", "dragon"]  # the animals that are prizes
# Each rival is a court card, named by the card's code. They are listed in the ladder's order.
Court = Literal["JC", "JH", "JD", "JS", "QC", "QD", "QH", "QS", "KC", "KH", "KD", "KS"]
Face = Animal | Rare | Court
Back = Literal["navy", "crimson", "forest", "plum", "sunrise", "ocean", "honey", "royal"]
Mood = Literal["calm", "glad", "dismayed"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
RARE: tuple[Rare, ...] = get_args(Rare)
COURT: tuple[Court, ...] = get_args(Court)
FACES: tuple[Face, ...] = (*ANIMALS, *RARE, *COURT)
LONGEST_NAME = 20
MAX_PEOPLE = 200  # more profiles than this could make the family's file too big to save
JOINERS = "\u200c\u200d"  # invisible characters that Persian and Hindi need for their spelling
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"  # letters and symbols that draw nothing


@dataclass(frozen=True)
class Player:
    """A person's profile, with an animal's face, or a rival, with a court card's.

    The id identifies the player, and stays the same when the face or the name changes.
    """

    id: str = "fox"
    face: Face = "fox"
    name: str = ""  # empty if the player goes by the face's name, such as Fox
    level: Level = "normal"  # how well a rival plays; it means nothing for a person
    back: Back | None = None  # a card back that a person has won, and has put on their own pile
    usual_face: Face | None = None  # the face to go back to, while a prize face is worn

    @property
    def computer(self) -> bool:
        return self.face in COURT

    def wearing(self, face: Face) -> "Player":
        """This person with another face. A prize face is worn over their usual one."""
        usual = (self.usual_face or self.face) if face in RARE else None
        return replace(self, face=face, usual_face=usual)


def rival(face: Court, level: Level = "normal") -> Player:
    return Player(face, face, level=level)


def newcomer(face: Face) -> Player:
    return Player(os.urandom(8).hex(), face)


@dataclass
class Family:
    """The profiles, and what each person has earned.

    Games and records keep a copy of each player, but the name and face here overrule those copies.
    """

    people: tuple[Player, ...] = ()
    climbed: dict[str, int] = field(default_factory=dict)  # by id, how many rungs each has won
    learners: dict[str, Learner] = field(default_factory=dict)  # by id, each one's Numbers progress
    numbers: list[NumbersGame] = field(default_factory=list)  # games of Numbers, the latest first
    shared_prizes: int = 0  # everybody may use this many of the first prizes, whoever won them
    medals: dict[str, list[Court]] = field(default_factory=dict)  # by id, rungs won with no hint

    def __post_init__(self) -> None:
        if len(self.people) > MAX_PEOPLE:
            raise ValueError(f"a family has at most {MAX_PEOPLE} people")
        if not all(0 <= rungs <= len(COURT) for rungs in self.climbed.values()):
            raise ValueError("the court has no such rung")
        ids = {person.id for person in self.people}
        for game in self.numbers:
            if {*game.children} - (ids & {*self.learners}) or game.opponent not in {*ids, *COURT}:
                raise ValueError("a game of Numbers has a player who is not in the family")

    def current(self, player: Player) -> Player:
        """The player with the face, name and level that they have now."""
        return next((person for person in self.people if person.id == player.id), player)

    def player(self, id: str) -> Player:
        return next(player for player in (*self.people, *map(rival, COURT)) if player.id == id)

    def has(self, player: Player) -> bool:
        """Whether the player has a profile. A rival needs none."""
        return player.computer or any(person.id == player.id for person in self.people)

    @property
    def full(self) -> bool:
        return len(self.people) >= MAX_PEOPLE

    def add_profiles(self, players: Iterable[Player]) -> bool:
        """Give a profile to each person who has none, with the least used face.

        Returns False if the family was too full for somebody.
        """
        known = {person.id for person in self.people}
        worn = Counter(faces_worn(self))
        for player in players:
            if not (player.id in known or player.computer):
                if self.full:
                    return False
                face = min((player.face, *reversed(ANIMALS)), key=worn.__getitem__)
                self.people += (replace(player, face=face),)
                known.add(player.id)
                worn[face] += 1
        return True

    def ensure_a_profile(self) -> None:
        """Give an empty family one profile, with a random id that no other family will have."""
        self.add_profiles([] if self.people else [newcomer(ANIMALS[0])])

    def change(self, changed: Player) -> None:
        self.people = tuple(changed if p.id == changed.id else p for p in self.people)

    def climb(self, person: Player, beaten: Court, medal: bool = False) -> None:
        self.climbed[person.id] = max(self.climbed.get(person.id, 0), COURT.index(beaten) + 1)
        if medal and beaten not in self.medals_of(person):
            self.medals[person.id] = [*self.medals_of(person), beaten]

    def medals_of(self, person: Player) -> list[Court]:
        return self.medals.get(person.id, [])

    def stars(self, person: Player) -> int:
        return self.learners[person.id].stars if person.id in self.learners else 0

    def remove(self, gone: Player) -> None:
        self.people = tuple(person for person in self.people if person.id != gone.id)
        self.climbed.pop(gone.id, None)
        self.learners.pop(gone.id, None)
        self.medals.pop(gone.id, None)
        self.numbers = [g for g in self.numbers if gone.id not in (*g.children, g.opponent)]


def faces_worn(family: Family) -> list[Face]:
    """Every face that is taken, including the usual face of anybody who is wearing a prize."""
    return [face for person in family.people for face in (person.face, person.usual_face) if face]


def clean_name(name: str, longest: int = LONGEST_NAME) -> str:
    """The name on one line, without unprintable characters. Empty if none would be visible."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = "".join(filter(fits_in_a_name, spaced)).strip()[:longest]
    seen = (unicodedata.category(letter)[0] in "LNPS" and letter not in BLANKS for letter in kept)
    return kept if any(seen) else ""


def fits_in_a_name(character: str) -> bool:
    return character.isprintable() or character in JOINERS
