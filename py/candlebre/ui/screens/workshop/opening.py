"""Which of the workshop's screens an address opens."""

from candlebre.ui import routes
from candlebre.ui.screen import Screen
from candlebre.ui.screens.workshop.bench import Bench
from candlebre.ui.screens.workshop.printing import PrintScreen
from candlebre.ui.screens.workshop.screen import WorkshopScreen
from candlebre.ui.screens.workshop.trying import TryScreen
from candlebre.ui.services import Services


def open_workshop(services: Services, route: routes.Workshop) -> Screen:
    box = route.box
    for rule in box.rulebook.house_rules:
        if rule.word == route.trying:
            return TryScreen(services, box, rule)
    bench = Bench(services, box, route.design)
    can_print = box.card_pattern and services.host.site.offers_kits
    if route.at == routes.PRINTING and can_print and not bench.design.problem:
        return PrintScreen(services, bench)
    return WorkshopScreen(services, bench, route.at)
