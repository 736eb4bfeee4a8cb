from playwright.sync_api import expect

from lessons_lib import read_predictions, report


def test_the_page_works_from_a_file_and_on_a_phone(page, tmp_path):
    yes, rival = "<img src=x>", "a_very_long_name_" * 4
    rows = [f"y,p,{rival}", f"{yes},.9,7", "no,.6,3", f"{yes},.5,2", "no,.2,1", f"{yes},.1,9"]
    (tmp_path / "mine.csv").write_text("\n".join(rows), encoding="utf-8")
    cases = read_predictions(tmp_path / "mine.csv", label="y", score=["p", rival], positive=yes)
    (path := tmp_path / "report.html").write_text(report(cases).as_html(), encoding="utf-8")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())

    expect(page.locator(".matrix")).to_contain_text(f"actually {yes}")
    expect(page.locator("main > ul").last).to_contain_text("no default threshold")
    assert page.locator("img").evaluate("image => image.naturalWidth") > 1000
    expect(page.locator(".ba-explorer")).to_have_count(2)
    explorer = page.locator(".ba-explorer").first
    expect(explorer).to_contain_text("2 caught")
    explorer.get_by_role("slider").press("Home")
    expect(explorer).to_contain_text("3 caught")
    assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]

    page.set_viewport_size({"width": 360, "height": 700})
    page.wait_for_function("document.documentElement.scrollWidth <= 360", timeout=5000)
