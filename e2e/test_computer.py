"""The computer in the page: in its worker, without one, and when its worker dies."""

from playwright.sync_api import expect

from candlebre import choose_move
from e2e.harness import run_python, wait_until_playable
from e2e.player import Pointer, board, button, saved_match, status, type_move, wait_for_turn

KEEP_WORKERS = """
window.workers = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...what) {
  if (!workers.includes(this)) workers.push(this);
  post.apply(this, what);
};
"""


def wait_for_worker(page):
    page.wait_for_selector("html[data-worker]", state="attached", timeout=90_000)


def play_to_the_end(page, side):
    while wait_for_turn(page, side):
        match = saved_match(page)
        Pointer(page).play(match, choose_move(match, level=5, seed=1))
    return saved_match(page)


def test_a_whole_game_against_the_computer(reuse_page):
    side, set_up = "blue", "untitled-card-game&Size=3"
    page = reuse_page(
        f"new={set_up}&opponent=computer&level=1&side={side}", reduced_motion="reduce"
    )
    wait_for_worker(page)
    match = play_to_the_end(page, side)
    assert board(page) == match.board()
    expect(status(page)).to_have_attribute("data-reason", match.result.reason)
    expect(page.get_by_role("button", name="Next:")).to_have_count(int(match.result.winner == side))
    button(page, "Undo").click()
    expect(status(page)).to_have_attribute("data-turn", side)


def test_the_page_answers_while_the_computer_thinks(reuse_page):
    page = reuse_page("new=kill-the-king&opponent=computer&level=8")
    wait_for_worker(page)
    before = board(page)
    page.evaluate(
        """() => {
          move.value = "a1-b2";
          move.form.requestSubmit();
          window.sign = document.querySelector("#message").textContent;
          [...document.querySelectorAll("button")].find((b) => b.textContent === "Undo").click();
        }"""
    )
    assert "Thinking…" in page.evaluate("sign")
    button(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(2)
    assert board(page) == before


def test_it_plays_where_no_worker_can_start(new_page, site_url, problems):
    problems.allow("no workers here")
    page = new_page(reduced_motion="reduce")
    page.add_init_script("window.Worker = function () { throw new Error('no workers here'); }")
    page.goto(f"{site_url}#new=untitled-card-game&Size=3&Hands=open&opponent=computer&level=4")
    wait_until_playable(page)
    assert play_to_the_end(page, "red").result
    expect(page.locator("html[data-worker]")).to_have_count(0)


def test_play_goes_on_when_the_worker_dies(new_page, site_url):
    page = new_page()
    page.add_init_script(KEEP_WORKERS)
    page.goto(f"{site_url}#new=kill-the-king&opponent=computer&level=2")
    wait_until_playable(page)
    wait_for_worker(page)
    page.evaluate("workers[0].terminate()")
    type_move(page, "a1-b2")
    assert wait_for_turn(page, "killers")
    type_move(page, saved_match(page).legal_moves()[0])
    wait_for_worker(page)
    assert page.evaluate("workers.length") == 2


def test_self_play_runs_in_the_worker_and_does_not_hold_up_a_hint(open_page):
    page = open_page()
    answers = run_python(
        page,
        """
        import asyncio, json
        from candlebre import Match
        from candlebre.browser import runtime
        from candlebre.play.coach_jobs import HintJob, SelfPlayJob
        from candlebre.play.jobs import write_request

        heard = asyncio.Queue()
        worker = runtime.start_worker(heard.put_nowait, heard.put_nowait)
        cards = Match.new("untitled-card-game", size=3).information_state()
        fortress = Match.new("kings-gambit", variants="fortress").information_state()
        endless = SelfPlayJob(fortress, 1, 0)
        for number, job in enumerate((endless, HintJob(cards), SelfPlayJob(cards, 1, 0))):
            worker.send(f"{number} {write_request(job, number, 1)}")
        answers = {}
        while len(answers) < 2:
            text = await heard.get()
            if text not in ("ready", "alive"):
                answers[json.loads(text)["id"]] = json.loads(text)["result"]
        worker.stop()
        return answers
        """,
    )
    assert answers.keys() == {"1", "2"}
    assert "score" in answers["2"]
