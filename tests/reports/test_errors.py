import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from dst_it import Dialogue, Schema, Turn
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_jsonl

MARKUP = "</script><img src=x onerror=\"document.title='ran'\"><b>{{ 7*7 }}</b>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def report(tmp_path, cli, browser):
    """Run one has the even dialogues right and misses the rest; run two has all right but the first."""
    dialogues = [
        Dialogue(f"d{n}", ("tea",), (Turn("", f"cup {n} {MARKUP}", {"tea": {"leaf": "green"}}),)) for n in range(60)
    ]
    write_corpus(tmp_path / "data", Schema.from_dict({"tea": ["leaf"]}), {"test": dialogues}, name="x", source=MARKUP)
    runs = {"one": lambda n: {} if n % 2 else {"leaf": "green"}, "two": lambda n: {"leaf": "green" if n else MARKUP}}
    runs["inventive"] = lambda n: {"Leaf": "green", MARKUP: "" if n else "milk"}
    for name, state in runs.items():
        write_jsonl(
            tmp_path / name,
            ({"dialogue_id": f"d{n}", "turn": 0, "domain": "tea", "state": state(n)} for n in range(60)),
        )
    page, problems = browser.new_page(), []
    page.on("pageerror", problems.append)
    page.on("request", lambda request: request.url.endswith("report.html") or problems.append(request.url))

    def show(*names):
        cli(
            "report",
            *(tmp_path / name for name in names),
            "--data",
            tmp_path / "data",
            "--out",
            tmp_path / "report.html",
        )
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield show
    assert not problems


def test_the_page_shows_scores_and_filters_dialogues(report):
    page = report("one")
    expect(page.locator("#scores b")).to_have_text("50.00")
    expect(page.locator("#slots td")).to_have_text(["60", "30", "0", "0", "30"])
    expect(page.locator("#reliability")).to_have_count(0)
    expect(page.locator("details")).to_have_count(50)
    page.click("#more")
    expect(page.locator("details")).to_have_count(60)
    page.select_option("[name=show]", "missed")
    expect(page.locator("#count")).to_have_text("30 of 60")
    page.fill("[name=text]", "CUP 17 ")
    expect(page.locator("details .turn td")).to_have_text(["leaf", "green", "\N{EN DASH}"])


def test_two_runs_are_compared_and_dialogue_text_stays_text(report):
    page = report("one", "two")
    expect(page.locator("#difference")).to_contain_text("+48.33")
    expect(page.locator("#difference")).to_contain_text("run 2 is better")
    page.select_option("[name=show]", "worse")
    expect(page.locator("details .user")).to_have_text(f"User: cup 0 {MARKUP}")
    expect(page.locator("details .wrong")).to_have_text(MARKUP)
    expect(page.locator("#mistakes td")).to_have_text(["2", "leaf", "green", MARKUP, "1 turn, 1 alone"])
    assert page.locator("img").count() == 0 and page.title().startswith("Error report")


def test_a_slot_that_only_one_run_invents_is_counted_and_can_be_filtered_on(report):
    page = report("one", "inventive")
    expect(page.locator("#slots tr:last-child > *")).to_have_text([f"tea-{MARKUP}", *"000000101"])
    page.select_option("[name=slot]", MARKUP)
    expect(page.locator("#count")).to_have_text("1 of 60")
    expect(page.locator("details .invented")).to_have_text("milk")


@pytest.fixture
def long_report(tmp_path, cli, browser):
    """In "b", an invented cup lasts five turns. The leaf is missed at turn 3, and again when it changes at turn 4."""
    leaves = ["", "", "", "green", "black", "black"]
    turns = tuple(Turn("", f"words {n}", {"tea": {"leaf": leaf}} if leaf else {}) for n, leaf in enumerate(leaves))
    dialogues = [Dialogue("a", ("tea",), turns[:1]), Dialogue("b", ("tea",), turns)]
    write_corpus(tmp_path / "data", Schema.from_dict({"tea": ["leaf", "cup"]}), {"test": dialogues}, name="x")
    rows = [
        ("a", 0, {"cup": "mug"}, {"Cup": 0.6, "leaf": "sure"}),
        ("b", 0, {"cup": "mug"}, {"cup": 0.68, "leaf": 1}),
        ("b", 1, {"cup": "Mug"}, {"cup": 7, "leaf": 0.99}),
        ("b", 2, {"cup": "mug"}, [0.5]),
        ("b", 3, {"cup": "mug"}, {"leaf": 0.995}),
        ("b", 4, {"cup": "mug"}, None),
        ("b", 5, {"leaf": "black"}, {"leaf": 0.61}),
    ]
    keys = ("dialogue_id", "turn", "state", "confidence")
    write_jsonl(tmp_path / "run", (dict(zip(keys, row, strict=True), domain="tea") for row in rows))
    cli("report", tmp_path / "run", "--data", tmp_path / "data", "--out", tmp_path / "report.html")
    page = browser.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    return page


def test_a_carried_mistake_is_one_entry_and_confidence_is_set_against_accuracy(long_report):
    page = long_report
    expect(page.locator(".total")).to_have_text("4 mistakes made 6 of 7 turns wrong.")
    expect(page.locator("#mistakes .user")).to_have_text([f"User: words {turn}" for turn in (0, 0, 3, 4)])
    costs = ["5 turns, 3 alone", "1 turn, 1 alone", "1 turn", "1 turn"]
    expect(page.locator("#mistakes td:last-child")).to_have_text(costs)
    expect(page.locator("#mistakes td:nth-child(4)")).to_have_text(["68.0%", "60.0%", "99.5%", "\N{EN DASH}"])
    page.locator("#mistakes a").first.click()
    expect(page.locator("details[open] .began")).to_have_text(["mug", "\N{EN DASH}", "\N{EN DASH}"])
    page.select_option("[name=show]", "missed")
    expect(page.locator("#mistakes td:nth-child(2)")).to_have_text(["green", "black"])

    expect(page.locator("#reliability .filled tr + tr > *")).to_have_text(["60 to 70", "3", "63.0", "33.3", ""])
    expect(page.locator("#reliability .empty tr + tr > *")).to_have_text(["99 to 100", "3", "99.5", "66.7", ""])


def test_an_eval_folder_brings_its_own_sample_and_other_files_are_not_overwritten(orders, trained, tmp_path, cli):
    cli("eval", trained(), "--data", orders.location, "--limit", 2, "--out", tmp_path / "eval")
    words = ["report", tmp_path / "eval", tmp_path / "eval" / "test_B", "--data", orders.location, "--out"]
    cli(*words, tmp_path / "page.html")
    cli(*words, tmp_path / "page.html")
    assert "a sample of up to 2 dialogues" in (tmp_path / "page.html").read_text()
    assert "already in use" in cli.fails(*words, tmp_path / "eval" / "gap.json")
