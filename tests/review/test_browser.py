"""The pages in real Chromium: the system's, or the one that `playwright install` fetched."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from sqlmpi.review.outbox import Outbox
from sqlmpi.review.verdict import Verdict
from tests.review.town import TIES, read_sheet

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(path).exists():
            reason = "these tests need Chromium: run `playwright install chromium`"
            pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a dialog, or anything that the page's policy blocks."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("dialog", lambda dialog: (faults.append("dialog"), dialog.dismiss()))
    page.on("console", lambda message: "Policy" in message.text and faults.append(message.text))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def visit(page, request):
    """Starts the dashboard, so that a test can first prepare its database."""

    def visit(route=""):
        page.goto(f"{request.getfixturevalue('address')}#/{route}")

    return visit


def press(page, key):
    """Waits for the answer to be drawn."""
    before = page.locator(".judging .card").first.element_handle()
    page.keyboard.press(key)
    before.wait_for_element_state("hidden")


def ids(page):
    return page.locator(".records .id").all_text_contents()


def test_keys_decide_and_a_run_from_the_page_applies_them(page, visit, mirror):
    visit()
    page.get_by_role("link", name="Review").click()
    expect(page.locator("h1")).to_have_text("Are the two shaded records the same person?")
    expect(page.locator(".waterfall")).to_contain_text("last similar")
    assert not re.search("intercept|log odds|prior|levenshtein", page.inner_text("main"))
    expect(page.locator(".records mark:not(:empty)").first).to_have_text("S")
    opening = ids(page)
    for key in "uz" + "mz":
        press(page, key)
    assert ids(page) == opening
    expect(page.locator("#said")).to_have_text("Taken back: same person.")
    chosen = {}
    while shown := ids(page):
        assert set(shown[1:]) == set(TIES[shown[0]])  # markup in an id stays text
        chosen[shown[0]] = shown[2]
        press(page, "ArrowRight")
        press(page, "m")
    expect(page.get_by_text("Nothing left to review")).to_be_visible()
    expect(page.get_by_text("A run is due: there are new verdicts.")).to_be_visible()

    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("button", name="Train")).to_be_disabled()
    expect(page.locator("#job")).to_contain_text("finished")
    expect(page.get_by_role("log")).to_contain_text("3 by verdict")
    expect(page.get_by_text("A run is due")).to_have_count(0)
    with mirror.visit() as session:
        query = "SELECT left_id, right_id FROM link_both WHERE method = 'verdict'"
        assert dict(session.engine.fetch(query).rows) == chosen


def test_a_double_click_gives_one_verdict_and_the_buttons_stay(page, visit, mirror):
    visit("review/both")
    expect(page.locator("#tally")).to_have_text("6 to go")
    button = page.get_by_role("button", name="Same person")
    place = button.bounding_box()
    page.wait_for_timeout(500)
    page.locator(".records tbody td").first.dblclick(position={"x": 14, "y": 14})
    assert page.evaluate("getSelection().toString()")
    button.hover()
    for clicks in (1, 2):  # the second comes when the next pair is already there
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.locator("#tally")).to_have_text("4 to go")
    page.wait_for_timeout(500)
    assert len(mirror.reviews["both"].ledger.standing) == 1
    expect(button).to_be_focused()
    assert button.bounding_box() == place


def test_matching_a_rival_among_duplicates_shades_no_other_record(page, visit, town, mirror):
    town.edit("[sources.tax]", "[sources.tax]\nduplicates = true")
    visit("review/both")
    expect(page.locator(".records")).to_be_visible()
    shown = ids(page)
    for key in "2m":
        press(page, key)
    with page.expect_response("**/verdict"):
        page.keyboard.press("m")
    expect(page.locator("#said")).to_contain_text("Record 1 still needs its answer")
    [history] = mirror.reviews["both"].ledger.history.values()
    assert [each.right_id for each in history.values()] == [shown[2]]


def test_a_clash_with_another_reviewer_is_put_to_the_later_one(page, visit, town):
    visit("review/both")
    expect(page.locator(".records")).to_be_visible()
    left, right, _ = ids(page)
    Outbox(town.db).put([Verdict("civil", left, "tax", right, "match", "first")])
    page.get_by_label("Your name").fill("")
    page.get_by_label("Your name").press_sequentially("<b>mnu\n")  # no key here is a verdict
    page.keyboard.press("n")
    expect(page.locator(".conflict")).to_contain_text("Same person (first,")
    page.get_by_role("button", name="Replace it with mine").click()
    expect(page.locator("#said")).to_have_text("Saved: different people.")
    page.get_by_role("link", name="Verdicts").click()
    expect(page.locator(".verdicts li")).to_have_text([re.compile("Different people<b>mnu,")])


def test_earlier_verdicts_are_searched_and_corrected(page, visit, town):
    town.judge(("c601", "x601", "match"), ("007", "42", "unsure"), ("c1", "x2", "non_match"))
    [record] = [row for row in read_sheet(town.folder / "civil_2015.csv") if row["id"] == "c601"]
    visit("review/both")
    page.get_by_role("link", name="1 marked unsure").click()
    expect(page.locator(".verdicts li")).to_have_text([re.compile("civil 007")])
    page.get_by_label("Verdict").select_option("All")
    expect(page.locator(".verdicts li")).to_have_count(3)
    page.get_by_label("Search").fill(f"{record['last'].lower()} {record['birth']}")
    expect(page.locator(".verdicts li")).to_have_text([re.compile("civil c601")])
    assert record["birth"] not in page.url
    page.get_by_role("button", name="Open").click()
    expect(page.locator(".said")).to_contain_text("Same person (clerk,")
    press(page, "n")
    page.get_by_role("button", name="Back to the list").click()
    expect(page.locator(".verdicts li")).to_contain_text("Different people")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all as CSV").click()
    assert '"c601","x601","non_match"' in download.value.path().read_text(encoding="utf-8")


def test_an_audit_is_drawn_hides_the_score_and_has_a_running_estimate(page, visit):
    visit()
    page.get_by_role("link", name="Audit").click()
    page.get_by_label("Links to check").fill("12")
    page.get_by_role("button", name="Draw a sample").click()
    expect(page.locator("#tally")).to_have_text(re.compile(r"0 of 12 checked, drawn on \d+ \w+ 20"))
    assert "%" not in page.inner_text("main")
    needed = int(re.search(r"needs (\d+) more", page.inner_text("#estimate"))[1])
    for _ in range(needed):
        press(page, "m")
    expect(page.locator("#estimate")).to_contain_text("So far, 100.00% of the links are right")
    for _ in range(12 - needed):
        press(page, "m")
    expect(page.get_by_text("The audit is complete")).to_be_visible()
    page.get_by_role("link", name="All pairs").click()
    expect(page.get_by_label("both")).to_contain_text("100.00%12 of 12 drawn on")


def test_the_overview_has_the_reports_figures_and_errors_are_pages(linked, page, visit, address):
    report = json.loads(linked("report", "--json"))
    visit()
    for place, name in ((0, "links"), (2, "estimated_false_links"), (3, "estimated_missed_links")):
        expect(page.locator("dd").nth(place)).to_have_text(
            re.compile(rf"^{report[name]:,.0f}(?!\d)")
        )
    share = report["links"] / report["left"]["records"]
    expect(page.locator("dd").nth(1)).to_contain_text(f"{share:.1%} of civil")
    page.get_by_label("both").get_by_role("link", name="Report").click()
    expect(page.frame_locator("iframe").locator("svg").first).to_be_visible()
    visit("residents/register")
    expect(page.locator("main")).to_contain_text("Cannot show the residentsThe database has no")
    page.goto(address + "wrong")
    expect(page.locator("main")).to_contain_text("Open the address that `sqlmpi serve` printed")


def test_the_register_has_a_queue_and_a_pyramid_on_a_phone(page, visit, registered):
    town = registered
    query = "SELECT count(*), count_if(birth BETWEEN '1971' AND '1976') FROM register_residents"
    [(residents, forty)] = town.rows(query)
    page.set_viewport_size({"width": 390, "height": 800})
    visit("residents/register")
    expect(page.locator("main")).to_contain_text(f"{residents} on 31 December 2015")
    expect(page.get_by_role("row", name="40 to 44")).to_have_text(f"40 to 44{forty}")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".records")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    chosen = page.locator(".records .chosen .id").all_text_contents()
    press(page, "m")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#job")).to_contain_text("finished")
    entities = dict(town.rows("SELECT record_id, entity FROM register_records"))
    assert entities[chosen[0]] == entities[chosen[1]]


def test_a_clerk_finds_corrects_adds_and_erases_and_no_address_tells(page, visit, registered):
    [record] = [r for r in read_sheet(registered.folder / "civil_2015.csv") if r["id"] == "c601"]
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("framenavigated", lambda frame: addresses.append(frame.url))

    def click(name):
        page.get_by_role("button", name=name).first.click()

    def confirm(button):
        page.get_by_label("Reason").fill("<i>asked</i>")
        click(button)
        expect(page.locator("dialog")).to_have_count(0)

    def search():
        scope = page.locator("dialog, main").last
        for name, value in (("first", record["first"]), ("last", record["last"] + "x")):
            scope.get_by_label(name).fill(value.lower())
        scope.get_by_label("birth").fill(record["birth"])
        page.keyboard.press("Enter")
        expect(scope.locator(".hits.card li").first).to_contain_text("Similar: last")

    held = page.get_by_label("Records").locator(".id")
    page.set_viewport_size({"width": 390, "height": 800})
    visit("people")
    search()
    click("Open")
    expect(held).to_have_text(["c601", "x601"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for source in ("civil", "tax"):
        page.get_by_role("checkbox", name=source).check()
    click("Why together?")
    expect(page.locator("dialog")).to_contain_text("One person")
    click("Close")
    page.get_by_role("checkbox", name="civil").uncheck()
    click("Split off")
    confirm("Split them off")
    expect(held).to_have_text(["x601"])
    expect(page.get_by_label("History")).to_contain_text("<i>asked</i>")
    click("Merge with another")
    search()
    click("Choose")
    confirm("Merge the two")
    expect(held).to_have_count(2)
    click("Undo")
    confirm("Undo it")
    expect(held).to_have_count(1)

    page.get_by_role("link", name="Add records").click()
    text = (
        b"id,first,last,birth,place,card\nn1,Zo\xc3\xab,<img src=x onerror=alert(1)>,2001-02-03,,\n"
    )
    page.get_by_label("File").set_input_files(
        {"name": "new.csv", "mimeType": "text/csv", "buffer": text}
    )
    click("Add")
    page.get_by_role("link", name=re.compile(r"Person \d")).click()
    expect(page.get_by_label("Best values")).to_contain_text("<img src=x onerror=alert(1)>")
    click("Erase")
    page.get_by_label("I understand").check()
    confirm("Erase for good")
    expect(page.locator("h1")).to_have_text("Corrections")
    page.go_back()
    expect(page.locator("main")).to_contain_text("Cannot show that person")
    paths = {re.sub(r"http://[^/]*|\?token=[\w-]*", "", each) for each in addresses}
    assert all(re.fullmatch(r"[/#a-z]*", path) for path in paths)
    assert not [path for path in paths if record["last"].lower() in path]


def test_a_manager_evaluates_and_compares(page, visit, town):
    links = sorted(town.links())
    rows = "\n".join(",".join(each) for each in [("left_id", "right_id"), *links[3:]])
    file = {"name": "some.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    visit()
    page.get_by_role("link", name="Evaluate").click()
    page.get_by_role("button", name="Use the audit").click()
    expect(page.locator("main [role=alert]")).to_contain_text("draw an audit sample")
    page.get_by_label("Files of labels").set_input_files(file)
    page.get_by_role("button", name="Evaluate").click()
    expect(page.frame_locator("iframe").locator(".tiles")).to_contain_text(
        f"3 false among {len(links)}"
    )
    page.get_by_role("link", name="Compare").click()
    page.get_by_label("File", exact=True).set_input_files(file)
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".verdicts li")).to_have_text(
        [re.compile(f"civil {a}") for a, _ in links[:3]]
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download all").click()
    assert [row["left_id"] for row in read_sheet(download.value.path())] == [
        a for a, _ in links[:3]
    ]
