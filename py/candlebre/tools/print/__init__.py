"""The games as PDFs: kits for a home printer, and files for a manufacturer."""

from candlebre import catalog
from candlebre.tools.print.home import home_kit
from candlebre.tools.print.stationery import PAPERS


def site_kits(url: str | None) -> dict[str, bytes]:
    """Every home kit, by its path in the site."""
    return {
        f"kits/{box.id}-{paper}{'-low-ink' * low_ink}.pdf": home_kit(box, paper, low_ink, url)
        for box in catalog.BOXES
        if box.kit
        for paper in PAPERS
        for low_ink in (False, True)
    }
