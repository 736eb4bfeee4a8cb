"""Try the site, explorers, a deck and a report in Firefox and WebKit: see docs/tried.md."""

import os
import shutil
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from lessons_lib import read_predictions, report
from workbook.cli import main
from workbook.publish import projects

EXPLORERS = {  # the page that has each, and the part to drag
    "03_accuracy_trap": ".ba-track",
    "04_precision_and_recall": ".ba-surface",
    "05_f_measure": ".ba-plot-f .ba-area",
    "13_reading_curves": ".ba-bell",
    "report": ".ba-surface",
}


def firefox(theme):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("ui.systemUsesDarkTheme", int(theme == "dark"))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(theme):
    environment = os.environ | {"GTK_THEME": f"Adwaita:{theme}"}
    return webdriver.WebKitGTK(service=Service(shutil.which("WebKitWebDriver"), env=environment))


def trial(browser, theme, site, shots):
    until = WebDriverWait(browser, 30).until

    def find(selector):
        element = until(lambda _: browser.find_element("css selector", selector), selector)
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def visit(name):
        browser.get((site / f"{name}.html").as_uri())

    def shoot(name):
        time.sleep(0.5)  # or WebKit gives the frame before
        browser.save_screenshot(shots / f"{name}.png")
        assert browser.execute_script("return document.body.scrollWidth <= innerWidth"), name

    visit("04_precision_and_recall")
    paper = find("html").value_of_css_property("background-color")
    assert ("255, 255, 255" in paper) == (theme == "light"), paper
    top, bottom = find(".math.block mfrac").find_elements("xpath", "*")
    assert top.rect["y"] + top.rect["height"] <= bottom.rect["y"]
    shoot("formula")
    exercise = '[data-problem="tumour-fpr"]'
    find(f"{exercise} input").send_keys("4/119", Keys.ENTER)
    find(f'{exercise} [data-verdict="right"]')
    browser.refresh()
    find(f'{exercise} [data-verdict="right"]')
    shoot("exercise")
    browser.get(f"{(site / 'practice.html').as_uri()}?skill=precision")
    find(".problem input").send_keys("0", Keys.ENTER)
    find(".reply[data-verdict]")
    shoot("practice")
    visit("progress")
    until(lambda _: find('[data-done="04_precision_and_recall"]').text.startswith("1/"), "progress")
    shoot("progress")
    visit("search")
    find("#query").send_keys("fall out")
    find('#terms a[href^="glossary"]')
    shoot("search")
    visit("placement")
    find("#begin").click()
    for number in (1, 2):
        until(lambda _, n=number: f"Question {n}," in find("#sitting").text, "placement")
        find(".unknown").click()
    find("#sitting h2")
    shoot("placement")
    visit("21_screening_clinic")
    find("#brief h3")
    for name, value in projects.draw("screening-clinic", 1).submission().items():
        box = find(f'#project [name="{name}"]')
        enter = Select(box).select_by_visible_text if box.tag_name == "select" else box.send_keys
        enter(str(value))
    find("#project form button").click()
    find('#project [data-verdict="right"]')
    find("#future figure")
    shoot("project")

    for page, part in EXPLORERS.items():
        visit(page)
        state = find("[data-spec]")
        ActionChains(browser).click_and_hold(find(part)).perform()
        pressed = state.get_attribute("data-spec")
        ActionChains(browser).move_by_offset(40, 0).release().perform()
        dragged = state.get_attribute("data-spec")
        ActionChains(browser).send_keys(Keys.LEFT).perform()
        assert pressed != dragged != state.get_attribute("data-spec"), page
        shoot(page)

    visit("slides/04_precision_and_recall")
    for step in range(2, 8):
        ActionChains(browser).send_keys(Keys.DOWN).perform()
        assert find("footer output").text.startswith(f"{step} /")
        shoot(f"slide-{step}")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    site = folder / "site"
    assert main(["site", str(site), "--lessons", "00-13,21"]) == 0
    table = {"y": [True, False, True, False, True], "p": [0.9, 0.6, 0.5, 0.2, 0.1]}
    page = report(read_predictions(table, label="y", score="p")).as_html()
    (site / "report.html").write_text(page, encoding="utf-8")
    for start in (firefox, webkit):
        for theme, width in [("light", 1280), ("dark", 500)]:
            (shots := folder / f"{start.__name__}-{theme}").mkdir(exist_ok=True)
            with start(theme) as browser:
                browser.set_window_size(width, 900)
                trial(browser, theme, site, shots)
            print(f"{shots.name} passed")
