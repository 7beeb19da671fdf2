"""The names of the portraits: the animals, and the computer's rivals with what each one says."""

from typing import NamedTuple

from war_game.family.players import Face
from war_game.ui.words.language import Titled, _, once_per_language


class Rival(NamedTuple):
    """A rival's name, and what it says on meeting, and on winning or losing a war or the game."""

    name: str
    hello: str
    won_war: str
    lost_war: str
    won: str
    lost: str


def name(face: Face) -> str:
    animals = {
        "fox": _("Fox"),
        "owl": _("Owl"),
        "bear": _("Bear"),
        "cat": _("Cat"),
        "frog": _("Frog"),
        "panda": _("Panda"),
        "rabbit": _("Rabbit"),
        "dog": _("Dog"),
        "lion": _("Lion"),
        "penguin": _("Penguin"),
        "pig": _("Pig"),
        "mouse": _("Mouse"),
        "tiger": _("Tiger"),
        "octopus": _("Octopus"),
        "unicorn": _("Unicorn"),
        "dragon": _("Dragon"),
    }
    return animals.get(face) or Titled(rivals()[face].name)


@once_per_language
def rivals() -> dict[Face, Rival]:
    return {
        "JC": Rival(
            _("The Archer"),
            _("Ready? Take aim!"),
            _("Bullseye!"),
            _("Ooh, what a shot!"),
            _("A lucky arrow. Again?"),
            _("You hit the mark!"),
        ),
        "JH": Rival(
            _("The Minstrel"),
            _("Let’s make some music!"),
            _("Tra-la-la!"),
            _("Oh, my poor strings!"),
            _("Shall we sing it again?"),
            _("I’ll write a song about you!"),
        ),
        "JD": Rival(
            _("The Herald"),
            _("Hear ye! A game begins!"),
            _("Toot toot!"),
            _("That’s big news!"),
            _("Well fought! Once more?"),
            _("Three cheers for you!"),
        ),
        "JS": Rival(
            _("The Knight"),
            _("A fair fight, friend!"),
            _("Charge!"),
            _("Right off my horse!"),
            _("Bravely played! Again?"),
            _("I bow to you, champion!"),
        ),
        "QC": Rival(
            _("The Falconer"),
            _("My bird likes you."),
            _("Swoop!"),
            _("There go my feathers!"),
            _("Come and fly again soon."),
            _("How high you soared!"),
        ),
        "QD": Rival(
            _("The Jewel Queen"),
            _("You’re sparkling today!"),
            _("Ooh, shiny!"),
            _("My jewels!"),
            _("You’re a gem. Once more?"),
            _("Simply dazzling!"),
        ),
        "QH": Rival(
            _("The Rose Queen"),
            _("How lovely to see you!"),
            _("Everything’s rosy!"),
            _("Ouch, a thorn!"),
            _("Your turn will bloom soon."),
            _("A rose for the winner!"),
        ),
        "QS": Rival(
            _("The Night Queen"),
            _("The stars are watching."),
            _("As the moon foretold."),
            _("I never saw that coming!"),
            _("Your star will rise, my dear."),
            _("You outshine the moon!"),
        ),
        "KC": Rival(
            _("The Sultan"),
            _("Welcome, honoured guest!"),
            _("What a treasure!"),
            _("By my moustache!"),
            _("Stay for tea, and another?"),
            _("My palace is yours!"),
        ),
        "KH": Rival(
            _("The Merry King"),
            _("Ho ho! Let’s play!"),
            _("Ho ho ho!"),
            _("Ha! You got me!"),
            _("What fun! Let’s go again!"),
            _("Best game all year!"),
        ),
        "KD": Rival(
            _("The Red King"),
            _("Show me what you’ve got!"),
            _("Timber!"),
            _("Oh, my whiskers!"),
            _("You fight well. Another!"),
            _("Mighty fine playing!"),
        ),
        "KS": Rival(
            _("The Old King"),
            _("Sit by me, young friend."),
            _("Not bad for my age!"),
            _("Well, I never!"),
            _("Luck turns. Try me again."),
            _("The crown suits you."),
        ),
    }
