import pytest
from openpyxl import Workbook

from workbook.assess.roster import describe, read_roster

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Li, Ana",4111,0071,ali,A,9.00,90
"Müller, Zoë",4113,0072,zmu,A,,
"Müller, Zoë",4113,0072,zmu,B,,
"Student, Test",4999,,5f3c,A,,
"""
MOODLE = """\
"First name","Last name","ID number",Institution,Department,"Email address"
Ana,Li,0071,,,ali@example.org
Zoë,Müller,,,,zmu@example.org
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Total [Total Pts: 0] |12"
"Li"\t"Ana"\t"ali"\t"0071"\t"2026-01-05 09:30:00"\t""
"Müller"\t"Zoë"\t"zmu"\t""\t""\t""
"""
BOTH = ["Ana Li", "Zoë Müller"]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "roster.csv")


@pytest.mark.parametrize(
    ("text", "encoding", "labels"),
    [
        (CANVAS, "utf-8", ["Li, Ana", "Müller, Zoë"]),
        (MOODLE, "utf-8-sig", BOTH),
        (MOODLE.replace(",", ";").replace("\n", "\r\n"), "cp1252", BOTH),
        (BLACKBOARD, "utf-16", BOTH),
        (
            "Identifier,Full name,Status\nParticipant 7,Ana Li,\nParticipant 9,Zoë Müller,",
            "utf-8",
            BOTH,
        ),
        ("Statistics 101\n\nname\nAna Li\n\n  Zoë  Müller \n", "utf-8", BOTH),
        ("name\nLi, Ana\nMüller, Zoë\n", "utf-8", ["Li, Ana", "Müller, Zoë"]),
        ("名,姓,学号\n明,李,2401\n芳,王,2402\n", "utf-8-sig", ["李明", "王芳"]),
        ("序号,学号,姓名\n1,2401,李明\n2,2402,李明\n", "gbk", ["李明 (2401)", "李明 (2402)"]),
        ("email\na@example.org\nb@example.org\n", "utf-8", ["a@example.org", "b@example.org"]),
        ("```csv\nname,id\nAna Li,1\nZoë Müller,2\n```\n", "utf-8", BOTH),
        ("| name | id |\n|:--|--:|\n| Ana Li | 1 |\n| Zoë Müller | 2 |\n", "utf-8", BOTH),
        ("name,id\n-,71\nAna Li,72\n", "utf-8", ["-", "Ana Li"]),
        ("name\n=1+1\n???\n", "utf-8", ["=1+1", "???"]),
    ],
    ids=lambda value: ascii(value[:12]) if isinstance(value, str) else "",
)
def test_rosters_as_they_are_exported(tmp_path, text, encoding, labels):
    assert [student.label for student in read(tmp_path, text, encoding)] == labels


def test_the_columns_that_a_gradebook_needs_are_kept_as_they_are(tmp_path):
    assert read(tmp_path, CANVAS)[0].columns == {
        "Student": "Li, Ana",
        "ID": "4111",
        "SIS User ID": "0071",
        "SIS Login ID": "ali",
        "Section": "A",
    }


def test_a_spreadsheet(tmp_path):
    book = Workbook()
    for row in [("学号", "姓名"), (2401, "李明")]:
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert read_roster(tmp_path / "roster.xlsx")[0].columns == {"学号": "2401", "姓名": "李明"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ana Li\nBen Okafor\n", "no column of names"),
        ("name\n", "no students"),
        ("name\nAna Li\nana li\n", "twice"),
        ("name,id\nLi, Ana,7\n", "more cells"),
        ('name,id\n"Ana,7\nBen,8\n', "quotation mark in row 2"),
        ("name,lang\nAna,fr\n", "lang must be"),
        ("name,id\nAna,7\nBen,7\n", "same id"),
        ("name,id,name,email\nAna,7,Her mother,m@example.org\n", "repeats some headings"),
        ("name,id\nAna,7\n\nSee the office,\n", "Row 4 .* seems to be a note"),
        ("name,id\nAna,7\nLast updated 5 Jan 2026", "Row 3 .* seems to be a note"),
        ("name,id\nAna,7\nClass B\nname,id\nBen,8", "Row 3 .* seems to be a note"),
        ("name,id\nAna,2.02601E+11", "a spreadsheet has rounded"),
        ("name,id,,\nAna,71,Ben,72", "more cells"),
        ("name,id,Student,SID\nAna,71,Ben,72", "repeats some headings"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(tmp_path, text)


ANA, BEN = ("Ana Li", ["71"]), ("Ben Roy", ["72"])
HASH = "3f" * 20


@pytest.mark.parametrize(
    "text",
    [
        "name,id,,name,id\nAna Li,71,,Ben Roy,72\n",
        "No.,SID,Name,No.,SID,Name 2\n1,71,Ana Li,2,72,Ben Roy\n",
        "name,id\nAna Li,71\nname,id\nBen Roy,72\n",
        "name,id\nAna Li,71\n\nID,Name\n72,Ben Roy\n",
        "Class A\nname,id\nAna Li,71\n\nClass B\nname,id\nBen Roy,72\n",
        "name,id\nAna Li,71\nBen Roy,72\nTotal,2\nTeacher: Dr Who,\n\nPrinted on Monday\n",
        "序号,学号/工号,学生姓名\n1,71,Ana Li\n2,72,Ben Roy\n合计,2,\n,共2人,\n任课教师：,,\n",
        "Course:,Statistics\nStudent ID,Student Name,Group ID\n71,Ana Li,1\n72,Ben Roy,1\n",
        'Nombre,Apellido(s),"Número de ID",Institución\nAna,Li,71,\nBen,Roy,72,\n',
        "name,id,email\nAna Li,71.0,NaN\nBen Roy,72.0,NaN",
        "Student #,Name\n71,Ana Li\n72,Ben Roy\n2,Count\n",
        "考号,姓名\n71,Ana Li\n72,Ben Roy\n小计,2\n备注,无\n",
        "Vorname;Nachname;ID-Nummer\nAna;Li;71\nBen;Roy;72\n",
        "Name;Vorname;Matrikelnummer\nLi;Ana;71\nRoy;Ben;72\n",
        'Prénom,Nom,"Numéro d\'identification"\nAna,Li,71\nBen,Roy,72\n',
        'Nome,Sobrenome,"Número de identificação"\nAna,Li,71\nBen,Roy,72\n',
        "Имя,Фамилия,Индивидуальный номер\nAna,Li,71\nBen,Roy,72\n",
        "Name,First name,ID\nAna Li,Ana,71\nBen Roy,Ben,72\n",
        "Last Name,First Name,Username\nLi,Ana,71\nRoy,Ben,72\nWho,Dr,who_previewuser\n",
        "LastName,FirstName,ID\n    Points Possible,,\nLi,Ana,71\nRoy,Ben,72\nStudent,Test,9\n",
        f"Student,SIS Login ID\nAna Li,71\nBen Roy,72\nEstudiante de prueba,{HASH}\n",
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_every_student_is_read_once_with_their_own_id_and_nobody_else_is(tmp_path, text):
    students = read(tmp_path, text)
    assert [(student.name, student.ids) for student in students] == [ANA, BEN]
    assert list(students[0].columns) == list(students[1].columns)


def test_brightspace_s_ids_are_kept_as_it_wrote_them(tmp_path):
    text = (
        "OrgDefinedId,Last Name,First Name,Quiz Points Grade,End-of-Line Indicator\n#71,Li,Ana,,#"
    )
    assert read(tmp_path, text)[0].columns == {
        "OrgDefinedId": "#71",
        "Last Name": "Li",
        "First Name": "Ana",
    }


def test_names_that_look_like_other_things_are_students(tmp_path):
    names = ["Jimmy Page", "Sok Mean", "Totalia Testa", "Ana Student", "共青", "O’Neil", "Mª Luz"]
    rows = [f"2026-01-05 09:30,{name},{n}@students.example.org" for n, name in enumerate(names)]
    students = read(tmp_path, "\n".join(["Time,Name,Email", *rows, ",Late Comer,"]))
    assert [student.name for student in students] == [*names, "Late Comer"]


def test_every_sheet_is_read_or_the_roster_is_refused(tmp_path):
    def of_sheets(*sheets):
        book = Workbook()
        for sheet, rows in ((book.create_sheet(), rows) for rows in sheets):
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "roster.xlsx")
        return [(s.name, s.ids) for s in read_roster(tmp_path / "roster.xlsx")]

    first = [("name", "id"), ("Ana Li", 71)]
    assert of_sheets(first, [("Read me",)], [("id", "name"), (72, "Ben Roy")]) == [ANA, BEN]
    with pytest.raises(ValueError, match="sheet 'Sheet2' names no column"):
        of_sheets(first, [("Ben Roy", 72)])
    with pytest.raises(ValueError, match="same headings"):
        of_sheets(first, [("name", "email"), ("Ben Roy", "ben@example.org")])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Анна", "Олег"]),
        ("cp1252", ["Chloé Martin", "Niccolò Rossi"]),
        ("cp1252", ["Maria Conceição", "Ana Núñez", "José García"]),
        ("cp1252", ["José Núñez", "Ben Okafor"]),
        ("gbk", ["王堃", "刘喆", "张三"]),
    ],
)
def test_ordinary_encodings_need_no_option_and_the_names_are_shown(tmp_path, encoding, names):
    students = read(tmp_path, "\n".join(["name", *names]), encoding)
    assert describe(students).startswith(f"Read {len(names)} students: {'; '.join(names)}.")


@pytest.mark.parametrize("given", [None, "cp1252", "utf-8"])
def test_a_doubtful_or_wrong_encoding_points_to_the_option(tmp_path, given):
    path = tmp_path / "roster.csv"
    path.write_bytes("name\nŁukasz Nowak\nPaweł Wójcik\nAnna Dąbrowska".encode("cp1250"))
    with pytest.raises(ValueError, match="--encoding"):
        read_roster(path, given)
    assert read_roster(path, "cp1250")[0].name == "Łukasz Nowak"
