"""Every lesson and every figure of the rules, through the real rules."""

import pytest

from candlebre import catalog
from candlebre.draw.figure import panels
from candlebre.ui.screens.lessons import right_moves, start_of
from tests.support.device import Device

LESSONS = [(box, lesson) for box in catalog.BOXES for lesson in box.lessons]


@pytest.mark.parametrize(("box", "lesson"), LESSONS, ids=lambda part: part.id)
def test_a_lesson_corrects_mistakes_and_ends_in_a_first_game(box, lesson):
    device = Device(f"learn={box.id}&lesson={lesson.id}")
    for step in lesson.steps:
        right = right_moves(box, step)
        wrong = [move for move in start_of(box, step).legal_moves() if move not in right]
        assert step.task in device.text()
        device.type(wrong[0])
        assert step.advice in device.text()
        device.press("Show me")
        assert device.marked("hinted")
        device.type(right[-1])
        assert step.praise in device.text()
        device.press("Play a first game" if step is lesson.steps[-1] else "Next")
    assert "Level 1, Lamb" in device.players().values()
    assert device.match.game.tags.items() >= lesson.first_game.items()
    device.visit(f"learn={box.id}")
    assert device.text().count("Done") == 1


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_each_variant_has_a_lesson_and_a_chapter(box):
    variants = [choice for o in box.rules.options if o.many for choice in o.choices]
    assert {lesson.id for lesson in box.lessons} >= {"basics", *(v.value for v in variants)}
    titles = " ".join(chapter.title for chapter in box.rulebook.chapters)
    assert all(variant.label in titles for variant in variants)


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_figure_with_a_move_shows_a_change(box):
    figures = [f for chapter in box.rulebook.chapters for f in chapter.figures if f.move]
    assert figures
    for figure in figures:
        before, after = panels(figure, box.rules, box.art)
        assert before.content != after.content
