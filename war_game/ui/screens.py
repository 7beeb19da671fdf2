"""Builds the scene that a route names, and gives it what it needs."""

from collections.abc import Callable

from war_game.ui.kit.routes import Explain, Go, Route, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.chart import Figures
from war_game.ui.menus.choose import Choose
from war_game.ui.menus.continue_or_deal import ContinueOrDeal
from war_game.ui.menus.coronation import Coronation
from war_game.ui.menus.help import Help
from war_game.ui.menus.keys import Keys
from war_game.ui.menus.ladder import Ladder
from war_game.ui.menus.loading import Loading
from war_game.ui.menus.options_page import Languages, Options
from war_game.ui.menus.our_rules import OurRules
from war_game.ui.menus.pause import Pause
from war_game.ui.menus.records_page import Records
from war_game.ui.menus.result import Result
from war_game.ui.menus.rules_page import Endings, MoreRules, RulesAndVariants
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.numbers.faces import Faces
from war_game.ui.numbers.parents import Parents
from war_game.ui.numbers.result import NumbersResult
from war_game.ui.numbers.table import NumbersPause, NumbersTable
from war_game.ui.table.review.scene import Review
from war_game.ui.table.table_scene import TableScene

SCREENS: dict[Route, Callable[[Stage], Scene]] = {  # these scenes need only the stage
    Go.CHOOSE: Choose,
    Go.OUR_RULES: OurRules,
    Go.RULES: RulesAndVariants,
    Go.ENDINGS: Endings,
    Go.OPTIONS: Options,
    Go.LANGUAGE: Languages,
    Go.KEYS: Keys,
    Go.RECORDS: Records,
    Go.NUMBERS: Faces,
    Go.NUMBERS_TABLE: NumbersTable,
    Go.NUMBERS_PAUSE: NumbersPause,
    Go.NUMBERS_RESULT: NumbersResult,
    Go.PARENTS: Parents,
}


def build(route: Route, stage: Stage, since_launch: SinceLaunch) -> Scene:
    store = stage.store
    match route:
        case Go.COURT:
            return Ladder(stage, since_launch)
        case Start(setup) if game := store.unfinished_game_for(setup):
            return ContinueOrDeal(stage, game, route)
        case Go.MORE_RULES:
            return MoreRules(stage, since_launch)
        case Explain(setup):
            return Help(stage, setup)
        case Go.TABLE if store.match:
            store.match.setup = store.match.setup.as_known_to(store.family)
            return TableScene(stage, store.match)
        case Go.TABLE:
            return Loading(stage)
        case Go.PAUSE if store.match:
            return Pause(stage, store.match)
        case Go.RESULT if store.match:
            since_launch.count(store.match)
            return Result(stage, store.match, *since_launch.wins(store.match.setup))
        case Go.FIGURES if store.match:
            return Figures(stage, store.match)
        case Go.REVIEW if store.match:
            return Review(stage, store.match)
        case Go.CORONATION if store.match:
            return Coronation(stage, store.match.setup.players[store.match.setup.people[0]])
    return SCREENS[route](stage)
