"""Decks in a browser: what fits, and how they are turned, printed and read on a phone."""

import re

import pytest
from playwright.sync_api import expect

from lessons_lib import language
from lessons_lib.course import load_course
from lessons_lib.figures import canvas
from workbook.cli import main
from workbook.render.notebook import built

SMALLEST = 20  # pixels
FIGURE_TEXT = 14 / 72 * canvas.PIXELS_PER_INCH  # pixels, in a figure at its stated width
SCREENS = [{"width": 1024, "height": 768}, {"width": 1280, "height": 720}]
CLASSES_OWN = "[data-id=activity], [data-id=homework]"  # the rest are in the lessons' decks
DECK = "00_start_here.html"
WITH_EXPLORER = "04_precision_and_recall.html"

# Goes through a deck, opening each reply in turn, and lists what is too large or too small.
FAULTS = """([selector, smallest, figureText]) => {
  const faults = new Set();
  const box = (element) => element.getBoundingClientRect();
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const scale = (it) => (({ a, b }) => Math.hypot(a, b))(it.getScreenCTM?.() ?? { a: 1, b: 0 });
  const hasText = (it) => [...it.childNodes].some((node) => node.data?.trim());
  const inView = (it) => it.checkVisibility() && box(it).width > 1;
  for (const [n, slide] of document.querySelectorAll(".slide").entries()) {
    if (!slide.matches(selector)) continue;
    history.replaceState(null, "", `#${n + 1}`);
    window.dispatchEvent(new Event("hashchange"));
    const fault = (what) => faults.add(`${slide.dataset.id}: ${what}`);
    const body = slide.querySelector(".body");
    if (!inView(slide)) fault("is not shown");
    for (const image of body.querySelectorAll("img")) {
      const { width, height } = box(image);
      const drawn = Math.min(width, (height * image.naturalWidth) / image.naturalHeight);
      const size = (figureText * drawn) / image.getAttribute("width");
      if (size < smallest) fault(`a figure's text is ${size.toFixed(1)} px`);
    }
    const options = [...slide.querySelectorAll("[data-option]")];
    for (const option of [null, ...options]) {
      if (option) press(option.dataset.option);
      const room = box(body);
      for (const element of [...body.querySelectorAll("*")].filter(inView)) {
        const it = box(element);
        const over = Math.max(room.top - it.top, it.bottom - room.bottom,
                              room.left - it.left, it.right - room.right);
        if (over > 1 && !element.closest("svg *")) fault(`overflows`);
        const size = parseFloat(getComputedStyle(element).fontSize) * scale(element);
        const isScript = element.closest("msub, msup, msubsup");
        if (hasText(element) && !isScript && size < smallest - 0.05)
          fault(`${element.tagName} has text of ${size.toFixed(1)} px`);
      }
    }
    if (box(body).bottom > box(document.querySelector("footer")).top) fault("meets the footer");
  }
  return [...faults];
}"""


def written(folder, lang="en"):
    assert main(["slides", str(folder), "--lang", lang]) == 0
    return folder


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    return written(tmp_path_factory.mktemp("slides"))


@pytest.fixture
def show(page, decks):
    def show(deck, holding="h1"):
        """Open a deck at the first slide that holds such an element, and return that slide."""
        page.goto((decks / deck).as_uri())
        first = "(slides, it) => slides.findIndex((slide) => slide.querySelector(it))"
        place = page.locator(".slide").evaluate_all(first, holding)
        page.goto(f"{(decks / deck).as_uri()}#{place + 1}")
        expect(slide := page.locator(".slide").nth(place)).to_be_visible()
        return slide

    page.set_viewport_size(SCREENS[0])
    return show


def faults(page, selector=".slide"):
    return page.evaluate(FAULTS, [selector, SMALLEST, FIGURE_TEXT])


def place(page):
    return int(page.url.partition("#")[2])


@pytest.mark.parametrize("lang", language.LOCALES)
def test_every_slide_fits_both_screens_with_no_small_text(page, decks, tmp_path, lang):
    with language.using(lang):
        if not built(load_course().lessons[0]).exists():
            pytest.skip(f"The {lang} notebooks have not been built.")
    found = []
    for deck in sorted((decks if lang == "en" else written(tmp_path, lang)).rglob("*.html")):
        page.goto(deck.as_uri())
        own = CLASSES_OWN if deck.parent.name == "classes" else ".slide"
        for screen in SCREENS:
            page.set_viewport_size(screen)
            found += [f"{deck.stem} at {screen['width']}, {fault}" for fault in faults(page, own)]
    assert not found, "\n".join(found)


def test_that_check_can_fail(page, show):
    show(WITH_EXPLORER)
    style = ".reply { font-size: 6rem } img { max-height: 9rem } .options b { font-size: 19px }"
    page.add_style_tag(content=style)
    found = " ".join(faults(page))
    assert "overflows" in found and "a figure's text" in found and "B has text" in found


def test_a_poll_keeps_its_answer_until_asked(page, show):
    poll = show(DECK, "[data-option]")
    right, wrong = poll.locator("[data-right]"), poll.locator("[data-option]:not([data-right])")
    expect(poll.locator(".reply:visible")).to_have_count(0)
    page.evaluate("() => { window.setTimeout = () => {} }")  # A quick key comes before any timer.
    wrong.first.click()
    expect(poll.locator(".reply:visible")).to_have_count(1)
    expect(right).to_have_attribute("aria-expanded", "false")
    page.keyboard.press("Space")
    expect(right).to_have_attribute("aria-expanded", "true")
    expect(poll.locator(".reply:visible")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(poll).to_be_hidden()
    page.keyboard.press("ArrowLeft")
    page.reload()
    expect(poll).to_be_visible()


@pytest.mark.parametrize("key", ["ArrowRight", "Space"])
def test_the_keys_turn_the_slides_after_a_drag(page, show, key):
    slide = show(WITH_EXPLORER, ".ba-strips")
    before, strips = slide.inner_text(), slide.locator(".ba-strips").bounding_box()
    page.mouse.move(strips["x"] + strips["width"] / 2, strips["y"] + strips["height"] / 2)
    page.mouse.down()
    page.mouse.move(strips["x"] + strips["width"] * 0.8, strips["y"] + strips["height"] / 2)
    page.mouse.up()
    expect(slide).not_to_have_text(before, use_inner_text=True)
    expect(slide).to_be_focused()
    page.keyboard.press(key)
    expect(slide).to_be_hidden()


def test_tab_gives_an_explorer_the_arrow_keys_but_a_clicker_still_turns_the_slide(page, show):
    slide = show(WITH_EXPLORER, ".ba-strips")
    before = slide.inner_text()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(slide).not_to_have_text(before, use_inner_text=True)
    expect(slide).to_be_visible()
    page.keyboard.press("PageDown")
    expect(slide).to_be_hidden()


def test_space_goes_forward_after_a_click_on_back(page, show):
    show(DECK)
    page.keyboard.press("ArrowRight")
    page.locator("[data-key=ArrowLeft]").click()
    page.keyboard.press("Space")
    assert place(page) == 2


def test_the_notes_window_follows_the_deck_through_a_reload_and_can_turn_it(page, show):
    show(DECK)
    with page.expect_popup() as opened:
        page.keyboard.press("n")
    notes = opened.value
    expect(notes.locator(".notes").first).to_be_visible()
    expect(page.locator(".notes:visible")).to_have_count(0)
    page.reload()
    page.keyboard.press("End")
    expect(notes.locator(".notes").last).to_be_visible()
    notes.keyboard.press("Home")
    expect(page.locator(".slide").first).to_be_visible()
    expect(notes.locator(".notes").first).to_be_visible()


def test_a_deck_prints_one_slide_to_a_page(page, show):
    show(WITH_EXPLORER)
    pages = re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))
    assert len(pages) == page.locator(".slide").count()


def test_a_phone_has_readable_text_and_turns_on_a_swipe(page, show):
    slide = show(DECK)
    page.set_viewport_size({"width": 360, "height": 740})
    size = slide.locator("p").first.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")
    assert size >= 16
    finger = page.context.new_cdp_session(page)

    def swipe(start, end):
        for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touches = [{"x": x, "y": y} for x, y in points]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    swipe((300, 400), (100, 410))
    expect(page.locator(".slide").nth(1)).to_be_visible()
    swipe((200, 500), (140, 200))
    swipe((100, 400), (300, 410))
    expect(slide).to_be_visible()
