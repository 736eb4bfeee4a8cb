"""The site, opened from file:// unless a test says otherwise, and held to what Python says."""

import json
import re
import shutil
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from markupsafe import Markup
from playwright.sync_api import expect

from lessons_lib import language
from lessons_lib.course import load_course
from lessons_lib.tutor import Choice, Matrix, Number, bank, record
from lessons_lib.tutor.markup import inline
from lessons_lib.tutor.progress import standing_in
from lessons_lib.tutor.standing import TO_CLOSE, Standing
from tests.tutor.standings import RECORDS, SITTINGS, attempts_of, marks_of, owed
from workbook.assess.results import read_class
from workbook.cli import main
from workbook.files import write
from workbook.publish import markup, projects, questions, terms
from workbook.publish.questions import Exercise
from workbook.render import notebook

COURSE = load_course()
LESSON = COURSE.numbered("04")
FPR = bank.fixed("tumour-fpr")
SPELLINGS = Path(__file__).parents[1] / "tutor" / "spellings.json"
PHONE = {"width": 360, "height": 740}
HEAVIEST = 1_500_000  # bytes
RUN_A_CELL = re.compile(r"\b(?:re-?)?run (?:th\w+|its|an?|all|each)\b[\w ]{0,12}\bcells?\b", re.I)

# A fraction that the browser has set has its top above its bottom.
IS_STACKED = """(fractions) => fractions.every(({ children: [top, bottom] }) =>
  top.getBoundingClientRect().bottom <= bottom.getBoundingClientRect().top)"""
ARE_STACKED = "(all) => all.map((it) => it.currentSrc !== it.src && it.height > 0.6 * it.width)"
LINES = """(cell) => {
  getSelection().selectAllChildren(cell);
  return getSelection().getRangeAt(0).getClientRects().length;
}"""
UNFOLD = """() => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  fitTables(document);
}"""
SIDEWAYS = """[document.documentElement, ...document.querySelectorAll(".table, .math, pre")]
  .filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.textContent.slice(0, 60))"""
# Fill in the boxes or press the option, for each answer in turn.
ANSWER = """(problem, answers) => answers.map((texts) => {
  const boxes = [...problem.querySelectorAll("input")];
  boxes.forEach((box, place) => { box.value = texts[place]; });
  const buttons = [...problem.querySelectorAll("form button")];
  (boxes.length ? buttons[0] : buttons.find(({ value }) => value === texts[0])).click();
  const reply = problem.querySelector(".reply");
  const text = [...reply.childNodes].slice(1).map((node) => node.textContent).join("");
  return [reply.dataset.verdict, text.trim(), reply.dataset.mistake ?? null];
})"""
STANDING = """(lines) => {
  const attempts = parse(lines);
  const needs = [...openMistakes(attempts)].map(([name, used]) => [name, owed(name, used)]);
  return [
    needs.map(([name, need]) => [name, need.number ?? need]),
    course.lessons.flatMap((lesson) => done(attempts, lesson)),
    nextLesson(attempts).number,
    stalestFirst(attempts, skillsMet(attempts)),
  ];
}"""
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""
JUDGE = """(problem, texts) => {
  const key = JSON.parse(problem.querySelector("script").textContent);
  return texts.map((text) => judge(key, [text]).slice(0, 2));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "a course"
    assert main(["site", str(folder)]) == 0
    return folder


def visit(page, site, name):
    page.goto((site / f"{name}.html").as_uri())
    return page


def problem_on(page, id):
    return page.locator(f'[data-problem="{id}"]')


def answer(problem, text):
    problem.get_by_role("textbox").fill(text)
    problem.get_by_role("textbox").press("Enter")
    return problem.locator(".reply")


def saved(page):
    with page.expect_download() as started:
        page.locator(".save:visible").first.click()
    assert started.value.suggested_filename == record.NAME
    return Path(started.value.path()).read_bytes()


def dead_links(site):
    pages = {path.resolve(): path.read_text("utf-8") for path in site.rglob("*.html")}
    for path, html in pages.items():
        for address, id in re.findall(r'<a [^>]*?href="(?!https:)([^"#?]*)[^"#]*#?([^"]*)"', html):
            target = (path.parent / address).resolve() if address else path
            if not target.is_file() or id and f'id="{id}"' not in pages[target]:
                yield f"{path.name}: {address}#{id}"


def editions(site):
    """Each language that the site holds, with its folder."""
    return {"en": site} | {name: site / name for name in language.LOCALES if (site / name).exists()}


def test_every_page_works_from_a_stick_on_a_phone(page, site, subtests):
    page.set_viewport_size(PHONE)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    lessons = {lesson.id: lesson for lesson in COURSE.lessons}
    for name in ["index", "glossary", "practice", "placement", "progress", "search", *lessons]:
        with subtests.test(name):
            visit(page, site, name).evaluate(UNFOLD)
            ids = page.locator("[id]").evaluate_all("all => all.map((element) => element.id)")
            assert len(ids) == len(set(ids))
            assert page.evaluate(SIDEWAYS) == []
            if name in lessons:
                check_lesson(page, lessons[name])
    assert all(url.startswith((site.as_uri(), "data:")) for url in requests)


def check_lesson(page, lesson):
    cells = [] if lesson.is_project else notebook.outputs(lesson).values()
    shown = [output for outputs in cells for output in outputs]
    explorers = [output for output in shown if markup.stored(output, "explorer")]
    expect(page.locator(".ba-explorer")).to_have_count(len(explorers))
    prose = "\n".join(cell.text for cell in lesson.cells if cell.kind == "prose")
    assert page.locator("mfrac").count() >= prose.count(r"\frac")
    assert page.locator("mfrac").evaluate_all(IS_STACKED)
    assert page.locator("img").evaluate_all("all => all.every((i) => i.naturalWidth && i.alt)")
    in_panels = [output for output in shown if markup.stored(output, "panel_cuts")]
    assert page.locator("picture img").evaluate_all(ARE_STACKED) == [True] * len(in_panels)
    text = page.locator("main").inner_text()
    assert not [raw for raw in ("$$", "\\text", "{~", "# solution", "HBox(") if raw in text]


def test_no_link_is_dead_and_no_page_is_heavy_or_says_to_run_a_cell(site):
    assert list(dead_links(site)) == []
    for folder in editions(site).values():
        drawn = list(folder.glob("practice/*.js"))
        pages = [*folder.glob("*.html"), *folder.glob("slides/*.html"), *drawn]
        heaviest = max(path.stat().st_size for path in pages)
        assert heaviest + (folder / "site.js").stat().st_size < HEAVIEST
    texts = {path: path.read_text("utf-8") for path in site.glob("*.html")}
    assert {path.name: said for path in texts if (said := RUN_A_CELL.findall(texts[path]))} == {}


def answers_to(problem, *answers):
    """What goes in each box, or the option, for each answer."""
    texts = map(problem.written, answers)
    return [re.findall(r"\d+", text) if isinstance(problem, Matrix) else [text] for text in texts]


def every_answer(problem):
    """Each known one, and one that is not."""
    if isinstance(problem, Choice):
        return [[option.label] for option in problem.offered]
    known = answers_to(problem, problem.right, *(wrong.answer for wrong in problem.wrong))
    return [*known, [*"1234"] if isinstance(problem, Matrix) else ["-1"]]


def check_replies(element, problem):
    answers = every_answer(problem)
    due = [problem.judge(" ".join(texts)) for texts in answers]
    plain = [[it.verdict, Markup(inline(it.reply)).striptags(), it.mistake] for it in due]
    got = element.evaluate(ANSWER, answers)
    assert [[verdict, " ".join(text.split()), name] for verdict, text, name in got] == plain
    assert "right" in [it.verdict for it in due]
    if isinstance(problem, Number):
        ends = [end for rule in problem.key.rules for end in rule.span or () if abs(end) < 1e300]
        near = [repr(end * factor) for end in ends for factor in (1, 1 - 1e-12, 1 + 1e-12)]
        texts = [*near, "", "many", "0/0", "50%", "１２"]
        due = [[it.verdict, it.mistake] for it in map(problem.judge, texts)]
        assert element.evaluate(JUDGE, texts) == due


def test_every_exercise_and_quiz_replies_as_python_does(page, site, subtests):
    for name, folder in editions(site).items():
        with language.using(name):
            for lesson in (x for x in load_course().lessons if not x.is_project):
                visit(page, folder, lesson.id)
                asked = {id: bank.fixed(id) for id in lesson.ids("quiz")}
                for it in (Exercise.of(cell) for cell in lesson.cells if cell.kind == "exercise"):
                    assert it.asked, f"{it.cell.id} needs Python, so give it a skill"
                    asked[it.asked] = it.stand_in() if it.needs_python else it.problem
                for id, problem in asked.items():
                    with subtests.test(id, language=name):
                        check_replies(problem_on(page, id), problem)
                page.evaluate("forget()")


def test_numbers_are_read_as_python_reads_them(page, site):
    spellings = json.loads(SPELLINGS.read_text("utf-8")) | {"(" * 200 + "1" + ")" * 200: None}
    script = """(all) => all.map(readNumber).map((x) => (Number.isNaN(x) ? "undefined" : x))"""
    read = visit(page, site, "index").evaluate(script, list(spellings))
    assert dict(zip(spellings, read, strict=True)) == pytest.approx(spellings)


def test_hints_unfold_one_at_a_time_and_an_answer_survives_a_reload(page, site):
    problem = problem_on(visit(page, site, LESSON.id), "tumour-fpr")
    for count in range(1, len(FPR.hints) + 2):
        expect(problem.locator("summary:visible")).to_have_count(count)
        expect(problem.locator(".solution p")).to_be_hidden()
        problem.locator("summary:visible").last.press("Enter")
    expect(problem.locator(".solution p")).to_be_visible()
    expect(answer(problem, "４／１１９")).to_have_attribute("data-verdict", "right")
    page.reload()
    expect(problem.get_by_role("textbox")).to_have_value("４／１１９")
    expect(problem.locator(".reply")).to_have_attribute("data-verdict", "right")
    [attempt] = record.parse(saved(visit(page, site, "progress")))
    assert attempt[1:] == ("tumour-fpr", "right", None, FPR.skill, "４／１１９", FPR.mistakes, True)
    problem_on(visit(page, site, LESSON.id), "tumour-fpr").get_by_role("textbox").press("7")
    expect(problem.locator(".reply")).to_be_empty()


def test_practice_closes_a_mistake_in_the_browser_and_in_python(page, site):
    page.set_viewport_size(PHONE)
    wrong = next(wrong for wrong in FPR.wrong if wrong.mistake)
    name = wrong.mistake_name
    reply = answer(
        problem_on(visit(page, site, LESSON.id), "tumour-fpr"), FPR.written(wrong.answer)
    )
    expect(reply).to_have_attribute("data-mistake", name)
    page.locator(".mistaken .next").tap()
    expect(page.locator(f'.practice [data-problem^="{FPR.skill}/"]')).to_be_visible()

    for turn in range(1, TO_CLOSE + 1):
        listed = visit(page, site, "progress").locator("#mistakes [data-mistake]")
        expect(listed).to_have_attribute("data-mistake", name)
        element = visit(page, site, "practice").locator(".problem")
        expect(element.locator(".aim")).to_contain_text(bank.mistake_title(name))
        asking = element.get_attribute("data-problem")
        page.reload()
        expect(element).to_have_attribute("data-problem", asking)
        drawn = in_pool(record.question_of(asking))
        assert name in drawn.mistakes
        assert element.evaluate(ANSWER, answers_to(drawn, drawn.right))[0][0] == "right"
        expect(element.locator(".closed")).to_have_count(int(turn == TO_CLOSE))

    expect(visit(page, site, "progress").locator("[data-mistake]")).to_have_count(0)
    attempts = record.parse(saved(page))
    assert owed(Standing(COURSE, attempts[:-1])) == {name: 1}
    assert owed(Standing(COURSE, attempts)) == {}


def in_pool(id):
    pool = questions.pool(bank.SKILLS[id.partition("/")[0]])
    return next(drawn.problem for drawn in pool if drawn.id == id)


def test_the_pools_have_enough_different_problems_to_close_each_mistake(page, site):
    script = """() => Object.keys(course.mistakes).filter(canPractise).filter((name) => {
      const all = course.lessons.flatMap((it) => it.skills).flatMap((id) => inPool(id, name));
      return new Set(all.map(({ id }) => id)).size <= course.toClose;
    })"""
    assert visit(page, site, "index").evaluate(script) == []


def test_a_lesson_finished_on_a_phone_is_finished_for_progress_and_summary(page, site, tmp_path):
    lesson = COURSE.numbered("02")
    exercises = [Exercise.of(cell) for cell in lesson.cells if cell.kind == "exercise"]
    assert any(it.needs_python for it in exercises)
    visit(page, site, lesson.id)
    for it in exercises:
        problem = it.stand_in() if it.needs_python else it.problem
        problem_on(page, it.asked).evaluate(ANSWER, answers_to(problem, problem.right))
    expect(page.locator("#reminder")).to_contain_text(f"holds: {len(exercises)}.")
    done = visit(page, site, "progress").locator(f'[data-done="{lesson.id}"]')
    expect(done).to_have_text(f"✓ {len(exercises)}/{len(exercises)}")
    expect(page.locator("#tried")).to_contain_text(": 0")

    (folder := tmp_path / "Ana").mkdir()
    (folder / record.NAME).write_bytes(saved(page))
    expect(page.locator("#reminder")).to_be_hidden()
    assert standing_in(folder).done(lesson) == lesson.ids("exercise")
    [work] = read_class(tmp_path).learners.values()
    assert work.first_tries() == dict.fromkeys(lesson.ids("exercise"), True)
    assert {result.verdict for result in work.results.values()} == {"right"}
    assert work.results.keys() == {*lesson.ids("exercise")} and not work.first_tries(drawn=True)


def test_a_placement_survives_a_reload_and_progress_follows_it(page, site):
    visit(page, site, "index").get_by_role("link", name="Which lessons can I skip?").click()
    page.locator("#begin").click()
    for number, is_known in enumerate([True, True, "slip", True, False, False], start=1):
        expect(page.locator(".lead")).to_contain_text(f"Question {number},")
        page.reload()
        expect(page.locator(".lead")).to_contain_text(f"Question {number},")
        expect(page.locator("summary")).to_have_count(0)
        drawn = in_pool(page.evaluate("recall('placement').drawn.id"))
        given = drawn.wrong[0].answer if is_known == "slip" else drawn.right
        if is_known:
            page.locator(".problem").evaluate(ANSWER, answers_to(drawn, given))
        else:
            page.get_by_text("I don't know").click()
    expect(page.locator("#sitting a")).to_have_attribute("href", f"{LESSON.id}.html")
    onward = visit(page, site, "progress").locator("[data-onward]")
    expect(onward).to_have_attribute("href", f"{LESSON.id}.html")
    [result] = record.parse(saved(page))
    assert result[1:] == record.Attempt.placed(["00", "01", "02", "03"])[1:]


def test_the_shared_cases_come_out_as_they_do_in_python(page, site):
    visit(page, site, "index")
    for case in RECORDS:
        mistakes, done, next_lesson, _ = page.evaluate(STANDING, as_lines(attempts_of(case)))
        assert dict(mistakes) == case.get("open", {}), case["about"]
        assert done == case.get("done", []) and next_lesson == case.get("next", next_lesson)
    for case in SITTINGS:
        got = page.evaluate("sitting", marks_of(case))
        assert (got["lesson"] or {}).get("number") == case.get("asks")
        assert [lesson["number"] for lesson in got["skips"]] == case.get("skips", [])


def random_attempts(random, count):
    lessons = random.sample(COURSE.lessons, 3)
    fixed = [id for lesson in lessons for id in lesson.ids("exercise")]
    names = [*random.sample(sorted(bank.mistakes()), 3), "TOO_ROUNDED", "A_TEACHER_S_OWN"]
    for second in range(count):
        skill, verdict = random.choice(COURSE.skills), random.choice(["right", *record.JUDGED])
        yield record.Attempt(
            f"2026-01-05T09:30:{second:02}.000Z",
            random.choice([random.choice(fixed), f"{skill}/a-{random.randrange(2)}"]),
            verdict,
            random.choice(names) if verdict == "mistake" else None,
            skill,
            at_stake=tuple(random.sample(names, 3)),
            helped=random.random() < 0.2,
        )


def as_lines(attempts):
    return [json.dumps({"version": record.VERSION, **it._asdict()}) for it in attempts]


def test_a_random_record_adds_up_as_it_does_in_python(page, site):
    visit(page, site, "index")
    for count in range(60):
        it = Standing(COURSE, list(random_attempts(Random(count), count)))
        mistakes, *rest = page.evaluate(STANDING, as_lines(it.attempts[::-1]))
        assert list(map(tuple, mistakes)) == list(owed(it).items())
        done = [id for lesson in COURSE.lessons for id in it.done(lesson)]
        assert rest == [done, it.next_lesson.number, it.stalest_first(it.skills_met)]


def test_a_project_s_submission_is_looked_up_as_python_does(page, site):
    script = """async ([path, submissions]) => {
      const { key } = await fetchHeld(path);
      const project = JSON.parse(document.querySelector("#project script").textContent);
      return submissions.map((given) => assess(key, given, project))
        .map((it) => [it.verdict, key.methods[it.method].mistakes, it.parts.map((x) => x.isRight)]);
    }"""
    for lesson in (x for x in COURSE.lessons if x.is_project):
        [name], random = lesson.ids("exercise"), Random(0)
        draw = projects.draw(name, 1)
        exact = [draw.submission(place) for place in range(len(draw.key.methods))]
        near = [
            {
                k: x if isinstance(x, str) else (x or 0) * random.uniform(0.85, 1.1)
                for k, x in it.items()
            }
            for it in exact * 20
        ]
        judged = [(it, draw.key.judge(it)) for it in exact + near]
        whole = [(it, said) for it, said in judged if said.verdict in record.JUDGED]
        due = [
            [x.verdict, [*x.method.mistakes], [p.verdict == "right" for p in x.parts.values()][1:]]
            for _, x in whole
        ]
        asked = [f"projects/{name}-1.js", [it for it, _ in whole]]
        assert visit(page, site, lesson.id).evaluate(script, asked) == due
        assert {"right", "mistake"} <= {verdict for verdict, *_ in due}


def test_a_project_s_mistake_closes_on_another_draw_and_not_on_the_same(page, site):
    def submit(submission):
        page.locator("#brief h3").first.wait_for()
        for name, value in submission.items():
            box = page.locator(f'#project [name="{name}"]')
            box.select_option(value) if isinstance(value, str) else box.fill(str(value))
        page.locator("#project form button").click()

    lesson, name = COURSE.numbered("21"), "screening-clinic"
    first, second = (projects.draw(name, number) for number in (1, 2))
    reply = visit(page, site, lesson.id).locator("#project .reply")
    assert (site / page.locator("#csv").get_attribute("href")).read_text("utf-8") == first.csv
    submit({})
    expect(reply).to_contain_text("does not use up your draw")
    flawed = [it.mistakes for it in first.key.methods].index(tuple(first.scenario.flaws))
    submit(first.submission(flawed))
    expect(reply).to_have_attribute("data-mistake", first.scenario.flaws[0])
    story = first.future(*first.key.place(first.submission(flawed))).story
    page.reload()
    expect(page.locator("#future")).to_contain_text(story)
    submit(first.submission())
    expect(reply).to_contain_text("Not counted.")
    page.locator("#draw").select_option("2")
    submit(second.submission())
    expect(reply.locator(".closed")).to_be_visible()

    attempts = record.parse(saved(visit(page, site, "progress")))
    assert [attempt.verdict for attempt in attempts] == ["mistake", "right"]
    assert owed(Standing(COURSE, attempts[:1])) == {first.scenario.flaws[0]: lesson.number}
    assert owed(Standing(COURSE, attempts)) == {}


def test_loading_a_record_adds_to_what_is_here(page, site):
    def load(content):
        file = {"name": record.NAME, "mimeType": "text/plain", "buffer": content}
        page.locator("#file").set_input_files(file)

    answer(problem_on(visit(page, site, LESSON.id), "tumour-fpr"), "4/119")
    mine = record.parse(saved(visit(page, site, "progress")))
    theirs = list(random_attempts(Random(0), 5))
    lines = [*as_lines(theirs + theirs), "null", '{"version": 1, "ti']
    load("\r\n".join(lines).encode("utf-8-sig"))
    expect(page.locator("#loaded")).to_have_text("Attempts in that file: 5. New here: 5.")
    load(b"\x89PNG")
    expect(page.locator("#loaded")).to_contain_text("holds no attempts")
    page.reload()
    assert set(record.parse(saved(page))) == {*theirs, *mine}

    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_event("load"):
        page.locator("#forget").click()
    assert saved(page) == b""


def test_two_tabs_keep_each_other_s_attempts(page, site):
    tabs = [visit(page.context.new_page(), site, LESSON.id) for _ in range(2)]
    done = visit(page, site, "progress").locator(f'[data-done="{LESSON.id}"]')
    for tab, text in zip(tabs, ["0.5", "4/119"], strict=True):
        answer(problem_on(tab, "tumour-fpr"), text)
    expect(done).to_have_text(f"1/{len(LESSON.ids('exercise'))}")
    page.wait_for_function("record.attempts.length === 2")
    assert [attempt.answer for attempt in record.parse(saved(page))] == ["0.5", "4/119"]


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('denied') } })",
        "Storage.prototype.setItem = () => { throw Error('full') }",
    ],
)
def test_with_storage_refused_answers_are_judged_and_can_be_saved(page, site, refusal):
    page.add_init_script(refusal)
    problem = problem_on(visit(page, site, LESSON.id), "tumour-fpr")
    expect(answer(problem, "4/119")).to_have_attribute("data-verdict", "right")
    expect(problem.locator("#reminder")).to_be_visible()
    assert [attempt.verdict for attempt in record.parse(saved(page))] == ["right"]


QUESTIONS = {
    "difference between precision and recall": "04",
    "sensitivity vs ｓｐｅｃｉｆｉｃｉｔｙ": "04",
    "presicion": "04",
    "精确率和召回率有什么区别": "04",
    "精確率和召回率有什麼區別": "04",
    "my test was positive": "15",
    "am I ill": "15",
    "unbalanced classes, should I upsample": "14",
    "類別不平衡怎麼辦": "14",
    "如何选择最佳阈值": "08",
    "training accuracy is high and test accuracy is low": "12",
    "can GPT grade my answers": "18",
}


def test_search_answers_a_question_in_any_script(page, site, subtests):
    for name, folder in editions(site).items():
        box = visit(page, folder, "search").get_by_role("searchbox")
        for question, number in QUESTIONS.items():
            with subtests.test(question, language=name):
                box.fill(question)
                if name == "en" or not question.isascii():
                    assert number in [
                        x[:2] for x in page.locator("#found h2").all_inner_texts()[:3]
                    ]
        for lesson in page.evaluate("contents.lessons"):
            html = (folder / f"{lesson['id']}.html").read_text("utf-8")
            assert all(f'id="{section["id"]}"' in html for section in lesson["sections"])


def test_search_leads_to_a_term_a_section_or_another_way_on(page, site):
    box = visit(page, site, "search").get_by_role("searchbox")
    box.fill("<img src=x> ( TPTP")
    expect(page.locator("main img")).to_have_count(0)
    box.fill("TPTP")
    expect(page.locator("#count")).to_contain_text("Nothing")
    expect(page.locator("#ways a").first).to_be_in_viewport()
    box.fill("court contract")
    page.locator("#found p a").first.click()
    expect(problem_on(page, "lawyers-search")).to_be_in_viewport()
    page.go_back()
    expect(box).to_have_value("court contract")
    box.fill("什么是查全率？")
    page.locator("#terms a").click()
    page.locator("tr:target").get_by_role("link", name="Recall").click()
    expect(page).to_have_url((site / f"{LESSON.id}.html").as_uri())


def test_the_home_page_has_every_question_and_every_term_has_a_lesson(page, site):
    text = visit(page, site, "index").locator("main").inner_text()
    assert all(lesson.question in text for lesson in COURSE.lessons)
    expect(page.get_by_role("slider")).to_have_count(1)
    assert [term.name for term in terms.page(COURSE)[1] if not term.lesson] == []


@contextmanager
def hosted(folder):
    """The address of a web host on this machine, which serves the folder below its root."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{quote(folder.name)}/"
        finally:
            server.shutdown()


def test_a_learner_s_way_through_a_lesson_on_a_web_host(page, site):
    with hosted(site) as home:
        page.goto(home)
        page.get_by_role("link", name=LESSON.title).click()
        page.wait_for_load_state()

        page.locator(".quiz .options button").first.press("Enter")
        expect(page.locator(".quiz .reply").first).to_be_visible()

        explorer = page.locator(".ba-explorer").first
        before = explorer.inner_text()
        explorer.get_by_role("slider").press("ArrowLeft")
        expect(explorer).not_to_have_text(before, use_inner_text=True)

        page.locator(".next").last.press("Enter")
        expect(page.locator(".practice .problem :focus")).to_be_visible()

        with page.expect_download() as started:
            page.get_by_role("link", name="Download the notebook").click()
        assert started.value.suggested_filename == f"{LESSON.id}.ipynb"

        page.locator("[rel=next]").click()
        expect(page).to_have_url(f"{home}{COURSE.after(LESSON).id}.html")
        page.locator("[rel=prev]").click()
        page.get_by_role("link", name="Slides").click()
        expect(page).to_have_url(re.compile(f"{home}slides/{LESSON.id}.html"))


def test_the_downloads_are_the_learner_s_notebooks_with_nothing_run(site):
    with zipfile.ZipFile(site / "notebooks" / "all-lessons.zip") as archive:
        for path in map(notebook.built, COURSE.lessons):
            single = (site / "notebooks" / path.name).read_bytes()
            assert archive.read(f"my-lessons/{path.name}") == single
            cells, shipped = (json.loads(b)["cells"] for b in (single, path.read_bytes()))
            assert [cell["source"] for cell in cells] == [cell["source"] for cell in shipped]
            assert not any(cell.get("outputs") for cell in cells)


@pytest.fixture
def notebooks(tmp_path, monkeypatch):
    """A folder in place of the built notebooks, with the English ones of lessons 00 and 04."""
    (folder := tmp_path / "notebooks").mkdir()
    for lesson in COURSE.only("00,04").lessons:
        shutil.copy(notebook.built(lesson), folder)
    monkeypatch.setattr(notebook, "NOTEBOOKS", folder)
    with language.using("en"):
        yield folder


def test_some_lessons_in_two_languages_share_their_progress(page, notebooks, tmp_path, capsys):
    shutil.copytree(notebooks, notebooks / "zh")
    site = tmp_path / "site"
    assert main(["site", str(site), "--lessons", "00,04", "--lang", "zh"]) == 0
    assert "Lesson 04 builds on 03" in capsys.readouterr().out
    assert [path.name[:2] for path in sorted(site.glob("[0-9]*.html"))] == ["00", "04"]
    assert list(dead_links(site)) == []

    expect(visit(page, site, LESSON.id).locator("html")).to_have_attribute("lang", "zh-CN")
    answer(problem_on(page, "tumour-fpr"), "百分之３．４")
    page.set_viewport_size(PHONE)
    cell = page.get_by_role("cell", name="假阴性率")
    assert cell.evaluate(LINES) == 1
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")
    reply = problem_on(page, "tumour-fpr").locator(".reply")
    expect(reply).to_have_attribute("data-verdict", "right")
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url((site / f"{LESSON.id}.html").as_uri())


@pytest.mark.parametrize("browser", ["whole"], indirect=True)
def test_a_hosted_site_installs_follows_a_rebuild_and_works_offline(page, notebooks, tmp_path):
    def kept():
        return page.evaluate(KEPT)

    def bars_to_installing():
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        return {error["errorId"] for error in found["installabilityErrors"]} - {"in-incognito"}

    site = tmp_path / "site"
    assert main(["site", str(site), "--lessons", "00", "--one-language"]) == 0
    assert bars_to_installing(), "This browser would say that a blank page can be installed."
    with hosted(site) as home:
        page.goto(home)
        expect(page.locator("#offline")).to_be_visible()
        assert not bars_to_installing()
        assert any("00_start_here" in address for address in kept())

        assert main(["site", str(site), "--lessons", "04", "--one-language"]) == 0
        page.reload()
        expect(page.locator(".cards a")).to_have_attribute("href", f"{LESSON.id}.html")
        page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
        for _ in range(300):
            if not any("00_start_here" in address for address in kept()):
                break
            page.wait_for_timeout(100)

    page.goto(home)
    page.get_by_role("link", name=LESSON.title).click()
    expect(answer(problem_on(page, "tumour-fpr"), "4/119")).to_contain_text("Right.")
    page.goto(f"{home}practice.html?skill=recall")
    expect(page.locator('[data-problem^="recall/"]')).to_be_visible()
    page.goto(f"{home}search.html?q=sensitivity")
    expect(page.locator("#found h2")).to_have_text(LESSON.name)
    assert not any("00_start_here" in address for address in kept())


def test_a_rebuilt_site_drops_what_was_withdrawn_and_nothing_else(notebooks, tmp_path):
    site = tmp_path / "site"
    write(site, {"teachers-guide.html": "another command's"})
    (site / "CNAME").write_text("the teacher's")
    assert main(["site", str(site), "--lessons", "04", "--one-language"]) == 0
    assert main(["site", str(site), "--lessons", "00", "--one-language"]) == 0
    assert not [*site.rglob("04_*"), *site.glob("practice/recall*")]
    assert (site / "teachers-guide.html").exists() and (site / "CNAME").exists()
    assert list(dead_links(site)) == []


@pytest.mark.parametrize("lang", language.LOCALES)
def test_a_notebook_that_is_stale_or_not_built_is_named(notebooks, tmp_path, capsys, lang):
    (notebooks / f"{LESSON.id}.ipynb").write_text('{"cells": [{"id": "opening"}]}')
    assert main(["site", str(tmp_path / "site"), "--lessons", "04", "--lang", lang]) != 0
    assert f"{LESSON.id}.ipynb is missing or out of date" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
