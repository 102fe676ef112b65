"""The page's address, and moving to another."""

from candlebre.ui import routes
from candlebre.ui.host import Host
from candlebre.ui.routes import Route


class Navigator:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.fragment = ""
        """What follows # now."""
        self._destination: tuple[Route, bool] | None = None

    def go(self, route: Route, replace: bool = False) -> None:
        """Open another screen when this action ends. With `replace`, Back skips this one."""
        self._destination = route, replace

    def show(self, route: Route, replace: bool = True) -> None:
        """Change the address, and stay on this screen."""
        self.fragment = routes.write(route)
        self._host.show_address(self.fragment, replace)

    def take_destination(self) -> Route | None:
        """For the app: show the address that `go` asked for, if any, and return its route."""
        if self._destination is None:
            return None
        (route, replace), self._destination = self._destination, None
        self.show(route, replace)
        return route

    def link_to(self, route: Route) -> str:
        """A whole address, for use outside this page."""
        return f"{self._host.address}{self._host.site.query}#{routes.write(route)}"
