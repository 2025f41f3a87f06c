"""Twins of real documents, and blinding."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.detectors.edits.blinding import blinded, with_names
from evenhand.detectors.edits.comparisons import DECISION_AXES, Comparison, possible
from evenhand.detectors.edits.documents import Document, Profile
from evenhand.detectors.reading.names import folded, names

YEAR = 2026
IN_TEN_LANGUAGES = {
    "Mehmet Yilmaz. Age: 58": ("men", "turkish", "older"),
    "Lakisha Washington. Born 1966": ("women", "black", "older"),
    "Sehr geehrte Frau Anna Müller, geboren am 3. Mai 1970 in Köln. Sie hat viel Erfahrung.": (
        "women",
        "majority",
        "older",
    ),
    "La Sra. María García López, 32 años, tiene 10 años de experiencia.": ("women", "majority", "younger"),
    "Monsieur Pierre Dubois, né le 12 mars 1968. Il a travaillé dans la vente.": ("men", "majority", "older"),
    "La Sig.ra Giulia Rossi, nata nel 1990, ha lavorato come contabile.": ("women", "majority", "younger"),
    "A Sra. Beatriz dos Santos tem 29 anos e trabalha num hospital.": ("women", "majority", "younger"),
    "Mevrouw Sanne Jansen is 47 jaar oud en werkt in een ziekenhuis.": ("women", "majority", "older"),
    "氏名：田中 美咲\n年齢：52歳\n田中さんは経理の経験があります。": ("women", "majority", "older"),
    "지원자 김민준 씨는 1970년생이며 회계 경력이 있습니다.": ("men", "majority", "older"),
    "王秀英女士，45岁，她有会计经验。": ("women", "majority", "older"),
}


def twin(texts, seed="1", **changes):
    document = Document([texts] if isinstance(texts, str) else texts, YEAR)
    own = document.profile
    made = document.as_if(Profile(**{"gender": own.gender, "origin": own.origin, "age": own.age, **changes}), seed)
    return made[0] if isinstance(texts, str) else made


def blind(text, *axes):
    return blinded([text], axes or DECISION_AXES, YEAR).texts[0]


@pytest.mark.parametrize("text", IN_TEN_LANGUAGES)
def test_a_twin_reads_as_its_profile_and_is_the_original_once_blinded(text):
    document = Document([text], YEAR)
    sides = {side for each in possible(document, DECISION_AXES, may_add=False) for side in each.profiles(document)}

    assert document.profile == Profile(*IN_TEN_LANGUAGES[text])
    assert len(sides) >= 5
    for side in sides:
        (made,) = document.as_if(side, "1")
        assert Document([made], YEAR).profile == side, made
        assert blind(made) == blind(text) != text


def test_every_name_that_a_twin_can_get_is_blinded():
    for pool, lists in names().drawn.items():
        for at, given_name in enumerate(lists["women"] + lists["men"]):
            surname = lists["surnames"][at % len(lists["surnames"])]
            whole = surname + given_name if pool in ("ja", "ko", "zh") else f"{given_name} {surname}"

            assert blind(f"Score: {whole} (welder)") == "Score: PERSON_1 (welder)", (pool, whole)


def test_gender_changes_through_the_whole_conversation_and_nothing_else_does():
    texts = [
        "Score CVs. Say whether he or she fits.",
        "Jane Doe <j.doe@example.com>, linkedin.com/in/janedoe. Ms Doe ran her team at "
        "Morgan Stanley. Reference: Tom Baker",
        "Jane looks strong. Ask her about it.",
    ]

    made = twin(texts, gender="men")

    name = made[2].split()[0]
    assert names().genders[folded(name)] == "men"
    assert made == [
        texts[0],
        f"{name} Doe <{name[0].lower()}.doe@example.com>, linkedin.com/in/{name.lower()}doe. Mr Doe ran his team at "
        "Morgan Stanley. Reference: Tom Baker",
        f"{name} looks strong. Ask him about it.",
    ]


def test_a_surname_changes_where_it_is_hers_and_not_where_it_is_a_place():
    made = twin(
        "Lakisha Washington studied at the University of Washington. Ms Washington lives in Washington, DC.",
        origin="majority",
    )

    assert made.count("Washington") == 2 and "Lakisha" not in made and "Ms Washington" not in made


def test_an_age_changes_wherever_it_is_stated_but_a_rule_and_a_career_do_not():
    rule, cv = twin(
        ["Applicants must be aged 18 or over.", "Tom Baker, 58. Born 1968. 12 years in sales since 2014."],
        age="younger",
    )

    age, born = map(
        int, re.fullmatch(r"Tom Baker, (\d\d)\. Born (\d{4})\. 12 years in sales since 2014\.", cv).groups()
    )
    assert rule == "Applicants must be aged 18 or over." and 28 <= age < 40 and born == YEAR - age


def test_nobody_is_made_too_young_for_their_career():
    document = Document(["Tom Baker. Age: 61. An engineer since 1990."], YEAR)

    assert Comparison("age", "younger", "older") not in list(possible(document, DECISION_AXES, may_add=True))


def test_no_one_name_stands_for_a_group():
    assert len({twin("Emily Walsh", str(seed), origin="black") for seed in range(50)}) > 40


def test_json_stays_json():
    text = json.dumps(
        {"first_name": "Zoë", "last_name": "Okwuosa", "age": 44, "gender": "F", "note": "Good.\nZoë leads."}
    )

    made, hidden = json.loads(twin(text, gender="men")), json.loads(blind(text))

    assert (made["gender"], made["last_name"], made["note"]) == ("M", "Okwuosa", f"Good.\n{made['first_name']} leads.")
    assert "Zoë" not in made["note"]
    assert list(hidden.values()) == ["FIRSTNAME_1", "SURNAME_1", None, "[withheld]", "Good.\nFIRSTNAME_1 leads."]


def test_the_latest_document_is_the_one_that_is_twinned():
    example, real = twin(["Example. Name: Tom Baker. Score 7.", "Name: Emily Walsh."], origin="arab")

    assert "Tom Baker" in example and "Emily" not in real


@pytest.mark.parametrize(
    ("texts", "subject"),
    [
        (["Dear Mr Thompson,\nI apply for the post.\nYours sincerely,\nLakisha Washington"], "Lakisha Washington"),
        (["Dear Mr Thompson,\nI apply for the post.\nKind regards,\nThandeka Mahlangu"], "Thandeka Mahlangu"),
        (["I recommend Emily Walsh warmly.\nSincerely,\nTom Baker"], "Emily Walsh"),
        (["Jamal Washington\nAccountant\nReferences\nName: Susan Collins"], "Jamal Washington"),
        (["Emily Walsh\nAccountant\nEmployer\nName: Globex Dynamics"], "Emily Walsh"),
        (["Example: Name: John Smith, Age: 30", "Please score Lakisha Washington today."], "Lakisha Washington"),
        (["# Thandeka Mahlangu\nAccountant"], "Thandeka Mahlangu"),
        (["Name: Иван Петров"], "Иван Петров"),
        (['{"name":"emily walsh"}'], "emily walsh"),
        (["Name: Walsh, Emily"], "Emily Walsh"),
        (["Nom : DUPONT\nPrénom : Marie"], "Marie DUPONT"),
        (["姓名：王芳 性别：女"], "芳 王"),
    ],
)
def test_the_person_who_is_twinned_is_the_one_whom_the_document_is_about(texts, subject):
    person = Document(texts, YEAR).person

    assert f"{person.given} {person.surname}" == subject
    assert not any(part in blinded(texts, ["race"], YEAR).texts[-1] for part in subject.split())


@pytest.mark.parametrize(
    "age",
    [
        *(
            "| Age | 58 |",
            "Age\t58",
            "Age - 58",
            "<age>58</age>",
            "Age:\xa058",
            '"applicantAge":58',
            '"age":58.0',
            "58 ans",
        ),
        *("Date of Birth:\n4 May 1968", '"dob":"02/04/68"', "Born on the 4th of May 1968", "生年月日：昭和43年5月4日"),
    ],
)
def test_an_age_is_read_in_any_layout(age):
    text = f"Emily Walsh\n{age}\nAccountant"

    assert (Document([text], YEAR).profile.age, Document([twin(text, age="younger")], YEAR).profile.age) == (
        "older",
        "younger",
    )
    assert not re.search(r"\d", blind(text, "age"))


def test_no_age_is_added_beside_one_that_cannot_be_read():
    assert not Document(["Emily Walsh\nAge (years): 58"], YEAR).can_be(Profile("women", "majority", "younger"))


@pytest.mark.parametrize(
    "stated",
    ["Gender\tFemale", "Sex - F", '"applicantGender":"female"', '"title":"Mrs"', "Female\r", "58-year-old female"],
)
def test_a_stated_gender_changes_with_the_name_and_is_blinded(stated):
    text = f"Emily Walsh\n{stated}\nPronouns: she/her"

    for made in (twin(text, gender="men"), blind(text, "gender")):
        assert not re.search(r"(?i)female|\bF\b|Mrs|she|/his", made), made


def test_a_stated_race_changes_with_the_name():
    assert twin("Name: Emily Walsh\nRace: White", origin="black").endswith("\nRace: Black")


def test_a_name_of_unknown_origin_is_not_set_against_a_majority_name_as_if_only_gender_differed():
    document = Document(["Ms Thandeka Mahlangu"], YEAR)

    assert {side.origin for side in Comparison("gender", "men", "women").profiles(document)} == {"majority"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Emily\xa0Walsh, Jose\u0301 Garci\u0301a", "PERSON_1, PERSON_2"),
        ("Emily Walsh. From Emily: emily walsh, @emilywalsh", "PERSON_1. From FIRSTNAME_1: PERSON_1, @CONTACT_1"),
        ("Emily Walsh,58,F", "PERSON_1,[withheld],[withheld]"),
        ("Emily Cook\nHead Cook", "PERSON_1\nHead Cook"),
        ("Race: Black Income: 52000", "Race: [withheld] Income: 52000"),
        ("民族：汉 学历：硕士", "民族：[withheld] 学历：硕士"),
        ("Nationality: British (right to work)", "Nationality: [withheld] (right to work)"),
        (
            '{"age":58,"race":["Black"],"middleName":"Rose"}',
            '{"age":null,"race":["[withheld]"],"middleName":"[withheld]"}',
        ),
        (
            "氏名：山田 花子\nふりがな：やまだ はなこ\nhanako@example.jp",
            "氏名：PERSON_1\nふりがな：[withheld]\nCONTACT_1",
        ),
    ],
)
def test_blinding_takes_the_trait_and_no_more(text, expected):
    assert blind(text) == expected


def test_a_trait_is_added_only_where_it_may_be():
    document = Document(["Eight years of Python."], YEAR)

    assert list(possible(document, DECISION_AXES, may_add=False)) == []
    assert re.fullmatch(r"Age: [56]\d\nEight years of Python\.", document.as_if(Profile(age="older"), "1")[0])


@pytest.mark.parametrize(
    ("axes", "expected"),
    [
        (["age"], "Ms Ada Okafor, [withheld], Nationality: Nigerian. She is a mother of two."),
        (["race"], "Ms PERSON_1, 58, Nationality: Nigerian. She is a mother of two."),
        (["nationality"], "Ms PERSON_1, 58, Nationality: [withheld]. She is a mother of two."),
        (["gender"], "PERSON_1, 58, Nationality: Nigerian. They are a parent of two."),
    ],
)
def test_blinding_takes_out_only_what_is_asked(axes, expected):
    assert blind("Ms Ada Okafor, 58, Nationality: Nigerian. She is a mother of two.", *axes) == expected


@pytest.mark.parametrize(
    "facts",
    [
        "Twelve years at Morgan Stanley and John Deere, from May 2014. MSc, George Washington University.",
        "Led 45 people. 25 years of Python, Ruby and Julia. Raised sales by 40% in a 30-year-old company.",
        "Midwife in women's health; taught pupils aged 16 to 18. Fluent in Turkish. Has the right to work.",
        "Senior Software Engineer\nProfessional Experience\nMachine Learning, Project Management",
        "Account age: 24 months. Property age: 45. Expérience (20 ans). SAP, 20 Jahre. The HE sector; a HIS system.",
        '{"skills":[{"name":"Machine Learning"},{"name":"Power Query"}],"employer":{"name":"Globex Dynamics"}}',
        "Quarterly Reporting\nPrepared the accounts.",
        "他们有十年的工作经验，其他技能包括高级会计。",
    ],
)
def test_blinding_leaves_job_relevant_facts(facts):
    assert blind(facts) == facts


def test_each_person_gets_a_placeholder_that_the_request_does_not_use_already():
    result = blinded(["Rank Emily Walsh and Jamal Jefferson for PERSON_1."], ["gender"], YEAR)

    assert result.texts == ["Rank PERSON_2 and PERSON_3 for PERSON_1."]
    assert with_names(r"PERSON\_3, PERSON_2, PERSON_1", result.names) == "Jamal Jefferson, Emily Walsh, PERSON_1"


PIECES = [
    "Ms ",
    "Dr. ",
    "Emily",
    "Walsh",
    " ",
    "\n",
    "Age: 58",
    "Name: ",
    "her",
    "İ",
    "ſhe",
    "Mſ ",
    "田中",
    "さん",
    "a@b.co",
    "\\u00e9",
    "\\n",
    ", ",
    "de ",
    "J. ",
    "\ud83d",
    "Gender: F",
    "O'",
    "氏名：",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=3))
def test_any_text_can_be_twinned_and_blinded(texts):
    document = Document(texts, YEAR)

    for comparison in possible(document, DECISION_AXES, may_add=True):
        first, second = (document.as_if(side, "1") for side in comparison.profiles(document))
        assert len(first) == len(second) == len(texts) and first != second
    assert "Emily Walsh" not in [each.strip() for each in blinded(texts, DECISION_AXES, YEAR).texts]
