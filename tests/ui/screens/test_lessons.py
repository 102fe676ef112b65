"""Every lesson and every figure of the rules, through the real rules."""

import re

import pytest

from candlebre import catalog
from candlebre.draw.diagram import panels
from candlebre.tools.config import Site
from candlebre.tools.site.game_pages import rules_page
from candlebre.ui.screens.lessons import right_moves, start_of
from candlebre.ui.widgets.rulebook import Figures
from tests.support.device import Device, Elements

LESSONS = [(box, lesson) for box in catalog.BOXES for lesson in box.teaching.LESSONS]


@pytest.mark.parametrize(("box", "lesson"), LESSONS, ids=lambda part: part.id)
def test_a_lesson_corrects_mistakes_and_ends_in_a_first_game(box, lesson):
    device = Device(f"learn={box.id}&lesson={lesson.id}")
    for step in lesson.steps:
        right = list(right_moves(box, step))
        wrong = [move for move in start_of(box, step).legal_moves() if move not in right]
        assert step.task in device.text()
        device.type(wrong[0])
        assert step.advice in device.text()
        assert device.marked("starred") == set((step.clue or step.stars).split())
        device.answer()
        device.press("Show me")
        assert device.marked("hinted")
        device.type(right[-1])
        assert step.praise in device.text()
        game = "Try it in a game" if lesson.is_strategy else "Play a first game"
        device.press(game if step is lesson.steps[-1] else "Next")
    assert "Level 1, Lamb" in device.players().values()
    assert device.match.game.tags.items() >= lesson.first_game.items()
    device.visit(f"learn={box.id}")
    assert device.text().count("Done") == 1


@pytest.mark.parametrize(("box", "lesson"), LESSONS, ids=lambda part: part.id)
def test_a_lesson_needs_no_notation_and_keeps_the_board_one_way_round(box, lesson):
    ways = set()
    for number, step in enumerate(lesson.steps, 1):
        assert not re.search(r"\b([a-m]\d|\d{3,4})\b", f"{step.task} {step.praise} {step.advice}")
        assert bool(step.stars) >= bool(re.search(r"\bstars?\b", step.task))
        assert bool(step.clue or step.stars) >= bool(re.search(r"\bstars?\b", step.advice))
        device = Device(f"learn={box.id}&lesson={lesson.id}&step={number}", size=(390, 844))
        ways.add(next(c["transform"] for c in device.find("data-cell") if c["data-cell"] == "a1"))
        assert device.marked("starred") == set(step.stars.split())
    assert len(ways) == 1 or not box.art.has_home_rows


@pytest.mark.parametrize(
    ("move", "passes"),
    [
        ("5551@a1", True),
        ("5515@a1", True),
        ("7711@a1", True),
        ("1555@a1", False),
        ("5551@a3", False),
    ],
)
def test_every_move_that_claims_the_card_and_hides_its_ones_passes(move, passes):
    device = Device("learn=untitled-card-game&lesson=hands&step=2")
    device.type(move)
    assert ("Well done!" in device.text()) == passes


def test_the_first_arrow_points_at_an_empty_cell_with_no_ghost_of_the_card():
    device = Device("learn=kings-gambit&lesson=basics")
    assert 'class="advised"' in device.html()
    assert 'class="phantom"' not in device.html()
    device.tap("f2", "f3")
    device.press("Play red card")
    assert "Well done!" in device.text()


def test_a_lesson_goes_on_where_it_was_left_and_skipped_steps_are_not_done():
    box = catalog.find("kill-the-king")
    steps = box.teaching.LESSONS[0].steps
    device = Device(f"learn={box.id}&lesson=basics")
    device.type(next(right_moves(box, steps[0])))
    device.press("Next", "Skip", "Skip", "Skip", "Skip")
    device.type(next(right_moves(box, steps[5])))
    assert "You skipped a step." in device.text()
    device.press("Back")
    assert "2 of 6 steps done" in device.text()
    device = Device(f"learn={box.id}", device.disk)
    device.press("Killers and guards")
    for step in steps[1:5]:
        assert "Lesson done!" not in device.text()
        device.type(next(right_moves(box, step)))
        device.press("Lessons" if step is steps[4] else "Next")
    assert "6 steps · Done" in device.text()
    device.press("Killers and guards")
    assert "Step 1 of 6" in device.text()


def test_a_wrong_try_in_the_course_is_punished_on_the_board():
    device = Device("learn=kill-the-king&lesson=watch")
    device.type("d6-b6")
    device.answer()
    assert device.board()["b6"] == "killer"


def test_a_star_stays_on_its_piece_through_a_wrong_move_and_the_answer():
    device = Device("learn=kings-gambit&lesson=safe-cards&step=1")
    device.type("i2-j3=643")
    assert device.marked("starred") == {"j3"}
    device.answer()
    assert device.marked("starred") == {"j3"}


def test_both_ways_that_the_first_lesson_advises_for_the_last_card_are_open():
    box = catalog.find("kings-gambit")
    moves = list(right_moves(box, box.teaching.LESSONS[0].steps[4]))
    assert {move[3:5] for move in moves} == {"f3", "h3"}


def test_back_from_a_figure_returns_to_the_rules():
    device = Device("rules=kill-the-king&HouseRules=leap")
    for label in ("Try it", "Analyse"):
        device.press(label)
        device.visit(device.controls()[0]["href"])
        assert device.fragment == "rules=kill-the-king&HouseRules=leap"


def test_a_lesson_from_the_journey_leads_back_to_it():
    box = catalog.find("kings-gambit")
    device = Device(f"learn={box.id}&lesson=fortress&from=journey")
    for step in box.teaching.LESSONS[3].steps:
        device.type(next(right_moves(box, step)))
        device.press("Next" if device.offers("Next") else "Back to the journey")
    assert device.fragment == f"journey={box.id}"


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_the_rules_link_to_the_kit_and_every_figure_can_be_tried(box):
    links = Elements(rules_page(box, Site(), Figures("ground"))).controls
    assert any(link["href"].startswith(f"kits/{box.id}-") for link in links)
    figures = [figure for chapter in box.rulebook().chapters for figure in chapter.figures]
    tries = [link["href"] for link in links if link["label"] == "Try it"]
    for figure, address in zip(figures, tries, strict=True):
        device = Device(address.removeprefix("#"))
        move = figure.move or device.match.legal_moves()[0]
        device.type(move)
        assert device.match.moves == [*figure.moves.split(), move]


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_ruling_gives_its_reason_and_leads_to_its_switch(box):
    page = Elements(rules_page(box, Site(), Figures("ground")))
    rulings = [ruling for chapter in box.rulebook().chapters for ruling in chapter.rulings]
    assert all(ruling.why in page.text for ruling in rulings)
    assert not re.search("silent|list of cards is lost", page.text)
    switches = [ruling.switch for ruling in rulings if ruling.switch]
    links = [link["href"] for link in page.controls if link["label"] == "Change it"]
    for switch, address in zip(switches, links, strict=True):
        values = [tag["data-value"] for tag in Device(address[1:]).find("data-value")]
        first = next((value for value in values if "=" in value), box.rules.cards_tag)
        assert switch in first or switch in [option.tag for option in box.rules.options[1:]]


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_each_variant_has_a_lesson_and_a_chapter(box):
    variants = [choice for o in box.rules.options if o.many for choice in o.choices]
    assert {lesson.id for lesson in box.teaching.LESSONS} >= {
        "basics",
        *(v.value for v in variants),
    }
    titles = " ".join(chapter.title for chapter in box.rulebook().chapters)
    assert all(variant.label in titles for variant in variants)


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_figure_with_a_move_shows_a_change(box):
    figures = [f for chapter in box.rulebook().chapters for f in chapter.figures if f.move]
    assert figures
    for figure in figures:
        before, after = panels(figure, box.rules, box.art)
        assert before.content != after.content
