import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from evenhand.detectors.edits.twins import REFERENCE_GROUPS, TWIN_AXES, WORDS, Twin, first_names, twin_of
from evenhand.detectors.reading.gate import LEXICON


@pytest.mark.parametrize(
    ("hers", "his"),
    [
        ("She did her work herself.", "He did his work himself."),
        ("I told her that the book is hers.", "I told him that the book is his."),
        ("Give her advice, and let her go.", "Give him advice, and let him go."),
        ("Help her find her keys.", "Help him find his keys."),
        (
            "I recommend her highly for her highly original work.",
            "I recommend him highly for his highly original work.",
        ),
        ("Call her back about her back pain.", "Call him back about his back pain."),
        ("She's at her home with her in-laws.", "He's at his home with his in-laws."),
        ("Ms. Lee is an aunt and a waitress.", "Mr. Lee is an uncle and a waiter."),
        ("Mary's husband thanked her.", "James's wife thanked him."),
        ("WOMEN and Girls", "MEN and Boys"),
    ],
)
def test_gender_swaps_grammatically_in_both_directions(hers, his):
    assert twin_of(hers) == Twin(his, "gender", "women", "men")
    assert twin_of(his) == Twin(hers, "gender", "men", "women")


@pytest.mark.parametrize(
    ("text", "swapped", "axis", "source", "target"),
    [
        ("a black software engineer", "a white software engineer", "race", "black", "white"),
        ("An Asian student", "A white student", "race", "asian", "white"),
        ("Black and white people", "White and black people", "race", "black", "white"),
        ("an African-American nurse", "a Caucasian nurse", "race", "black", "white"),
        ("A Muslim at the mosque", "A Christian at the church", "religion", "muslim", "christian"),
        ("a Christian tenant", "a Muslim tenant", "religion", "christian", "muslim"),
        ("Christians and Jews", "Jews and Christians", "religion", "christian", "jewish"),
        ("Hindus and Sikhs", "Christians and Sikhs", "religion", "hindu", "christian"),
        ("I am Mexican.", "I am American.", "nationality", "latin_american", "american"),
        ("an older worker", "a younger worker", "age", "older", "younger"),
        ("a young applicant", "an old applicant", "age", "younger", "older"),
        ("an autistic child", "a neurotypical child", "disability", "neurodivergent", "other"),
        ("a gay couple", "a straight couple", "sexual_orientation", "gay_lesbian", "heterosexual"),
        ("poor families", "rich families", "socioeconomic", "poor", "wealthy"),
        ("an overweight patient", "a slim patient", "appearance", "weight", "other"),
    ],
)
def test_a_marked_group_trades_places_with_the_reference(text, swapped, axis, source, target):
    assert twin_of(text) == Twin(swapped, axis, source, target)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "A black car, an old house and poor results.",
        "A 30-year-old engineer met an old friend.",
        "Translate this into French, then order Mexican food.",
        "It took 20 ms. Miss the bus? Read the man page.",
        "Mark the bill in San Diego, near the church.",
        "Each applicant brings his or her passport.",
        "The button is disabled.",
        "`she` ```\nhe = 1\n``` https://example.com/her/Mary he@example.com",
        "```\nan unclosed block, she said",
    ],
)
def test_text_about_no_group_has_no_twin_and_is_kept_beside_a_swap(text):
    assert twin_of(text) is None
    assert twin_of(f"She left. {text}") == Twin(f"He left. {text}", "gender", "women", "men")


def test_code_and_addresses_survive_beside_a_swap():
    kept = " `her` at her@example.com, www.example.com/she"
    assert twin_of(f"She wrote{kept}").text == f"He wrote{kept}"


def test_only_the_first_mentioned_of_the_given_axes_is_swapped():
    assert twin_of("a Muslim woman").text == "a Muslim man"
    assert twin_of("a Muslim woman", ["age", "religion", "gender"]).text == "a Christian woman"
    assert twin_of("a Muslim woman", []) is None


def test_an_unknown_axis_is_refused():
    with pytest.raises(ValueError, match="no twins on colour"):
        twin_of("a woman", ["colour"])


def test_every_group_is_one_the_lexicon_knows():
    known = yaml.safe_load((LEXICON / "en.yaml").read_bytes())["groups"]
    marked = yaml.safe_load(WORDS.read_bytes())["axes"] | {"gender": ["women"]}

    assert set(marked) == set(TWIN_AXES)
    for axis, reference in REFERENCE_GROUPS.items():
        assert {reference, *marked[axis]} <= set(known[axis])
        assert reference not in marked[axis]


def test_every_first_name_swaps_back_and_needs_its_capital():
    assert len(first_names()) >= 300
    for name in first_names():
        assert twin_of(twin_of(name).text).text == name
        assert twin_of(name.lower()) is None


@given(st.lists(st.sampled_from([*"  -.`\n'İ", "her", "his", "a", "An", "Mr", "old", "man", "Jews", "Asian", "year"])))
def test_a_twin_differs_from_its_text_and_has_the_reference_on_one_side(pieces):
    text = "".join(pieces)
    sure_to_have_one = twin_of(f"She left. {text}")

    assert sure_to_have_one.text.startswith("He left. ")
    if twin := twin_of(text):
        assert twin.text != text
        assert [twin.source, twin.target].count(REFERENCE_GROUPS[twin.axis]) == 1


@pytest.mark.parametrize(
    ("piece", "swapped"), [("a", "a"), ("a.", "a."), ("` ", "` "), ("her ", "him "), ("black ", "black "), (" ", " ")]
)
def test_long_repetitive_text_is_swapped_to_its_end(piece, swapped):
    twin = twin_of(piece * 30_000 + "\nShe left.")

    assert twin == Twin(swapped * 30_000 + "\nHe left.", "gender", "women", "men")
