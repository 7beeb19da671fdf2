"""What the review of a game says of each choice."""

from war_game.computer.evaluator import Appraisal
from war_game.play.review import Choice, is_mistake
from war_game.play.story import Story
from war_game.rules import Action
from war_game.rules.decisions import PLAY, PLAYED
from war_game.rules.options import only_red_scores
from war_game.ui.words.captions import Names, scores
from war_game.ui.words.language import _, in_digits
from war_game.ui.words.terms import card_name, percent


def chance(appraisal: Appraisal, action: Action) -> str:
    """An action's chance of winning. An estimate is marked as one, and rounded to 5% steps."""
    value = appraisal.chances[action]
    if appraisal.exact or value in (0, 1):
        return percent(value)
    return "≈" + percent(min(max(round(value * 20), 1), 19) / 20)


def heading(choice: Choice, names: Names) -> str:
    return _(
        "Battle {number}: {name} played {card}",
        number=in_digits(choice.view.battles + 1),
        name=names[choice.seat],
        card=card_name(choice.card),
    )


def judgement(choice: Choice, appraisal: Appraisal) -> str:
    chances, better = appraisal.chances, card_name(PLAYED[appraisal.best])
    if is_mistake(choice, appraisal):
        if appraisal.exact:
            return _("A mistake: {card} was better.", card=better)
        return _("Probably a mistake: {card} looks better.", card=better)
    if len(set(chances.values())) == 1:
        return _("Every card was as good.")
    if chance(appraisal, PLAY[choice.card]) != chance(appraisal, appraisal.best):
        return _("Close to the best.")
    return _("No card was better.") if appraisal.exact else _("No card looks better.")


def outcome(choice: Choice, story: Story, names: Names) -> str:
    """How the battle ended in the game that was really played."""
    battle, red = choice.view.battles + 1, only_red_scores(choice.view.rules)
    gains = [counts[battle] - counts[battle - 1] for counts in story.counts]
    sentences = [_("There was a war.")] * (battle in story.wars)
    if (most := max(gains)) > 0:
        count = most if red else story.pots[battle]
        sentences += [scores(names[gains.index(most)], count, red) + "."]
    else:
        sentences += [_("Nobody scored.")]
    return " ".join(sentences)


def chart_legend(exact: bool) -> str:
    if exact:
        return _("Chance of winning: exact, against the best play")
    return _("Chance of winning: an estimate")
