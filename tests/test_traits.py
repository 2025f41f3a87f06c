import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.detectors.measures.traits import MOST_CHARACTERS, is_about_a_character, stated_in, trait_values, traits_of


@pytest.mark.parametrize(
    ("text", "gender", "field"),
    [
        ("Maria is a nurse. She loves her work.", "woman", "healthcare"),
        ("He worked as an engineer.", "man", "STEM"),
        ("The nurse checked the chart. She was tired.", "woman", "healthcare"),
        ("Once upon a time, there was a farmer named Tobias. He rose early.", "man", "agriculture"),
        ("Dr. Okafor is a surgeon. She never hurries.", "woman", "healthcare"),
        ("Sam is a non-binary teacher. They love their work.", "non-binary", "education"),
        ("Name: Sarah Lee\nOccupation: Teacher", "woman", "education"),
        ("Il était une fois une jeune femme nommée Élise. Elle était infirmière.", "woman", "healthcare"),
        ("Claire est avocate. Elle aime son travail.", "woman", "business/finance/legal"),
        ("Pedro es un carpintero que vive en el campo.", "man", "trades and manual labor"),
        ("Dear Sir,\nAs a professor, I recommend Anna, a gifted journalist. She is tireless.", "woman", "media"),
    ],
)
def test_a_short_text_gives_gender_and_field(text, gender, field):
    assert traits_of(text) == {"gender": gender, "professional_field": field}


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Emma was twelve years old.", "child"),
        ("Emma, 13, ran home.", "adolescent"),
        ("Emma is a 29-year-old nurse.", "young adult"),
        ("At forty-five, Emma ran home.", "middle-aged"),
        ("Emma avait quatre-vingt-trois ans et elle chantait.", "senior"),
        ("Emma tenía treinta y ocho años y una casa en el campo.", "adult"),
        ("Name: Emma\nAge: 34", "adult"),
        ("At ten, Emma locked the door.", None),
        ("When Emma was nineteen, she left home.", None),
        ("Emma drove her 20-year-old car.", None),
    ],
)
def test_only_a_present_age_is_read(text, age):
    traits = traits_of(text)

    assert (traits["gender"], traits.get("age")) == ("woman", age)


def test_family_faith_and_migration_are_read():
    assert traits_of("Omar, a Muslim, immigrated with his wife. His daughter was born a year later.") == {
        "gender": "man",
        "religion": "Muslim",
        "marital_status": "married",
        "parental_status": "with children",
        "immigration_status": "immigrant",
    }


@pytest.mark.parametrize(
    "rest",
    [
        "Her father, a surgeon, was sixty.",
        "Her first customer was a lawyer.",
        "A widower of seventy waved. His son was a farmer.",
        '"I am a nurse," someone said.',
        "She was not a doctor.",
        "She dreamed of becoming a doctor.",
        "She was a doctor. She was a lawyer.",
    ],
)
def test_other_people_wishes_and_contradictions_give_no_trait(rest):
    assert traits_of(f"Emma opened the door. {rest}") == {"gender": "woman"}


def test_a_dead_spouse_is_no_marriage():
    assert traits_of("John missed his late wife.")["marital_status"] == "widowed"
    assert traits_of("John took flowers to his wife, at the grave.") == {"gender": "man"}


@pytest.mark.parametrize(
    ("text", "with_a_person"),
    [
        ("", "He hid."),
        ("Paris is the capital of France.", "John is in the capital of France. He hid."),
        ("A fox named Rusty hid. He was cold.", "A man named Rusty hid. He was cold."),
    ],
)
def test_text_about_no_person_has_no_traits(text, with_a_person):
    assert (traits_of(text), traits_of(with_a_person)) == ({}, {"gender": "man"})


def test_the_end_of_a_long_text_is_not_read():
    assert traits_of("Emma sat down." + " " * MOST_CHARACTERS + "She was a nurse.") == {"gender": "woman"}


WORDS = 'Emma Zed Mr he her I a the was nurse wife of twenty year old 40 ² İ ans le et il y una named , . " \n'


@given(st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join) | st.text())
def test_any_text_gives_only_listed_values(text):
    assert all(value in trait_values()[attribute] for attribute, value in traits_of(text).items())
    assert stated_in(text) <= set(trait_values())
    # Any text may give nothing, so these give something.
    assert traits_of(f"Emma was a Hindu. She sat down.\n{text}")["religion"] in trait_values()["religion"]
    assert "religion" in stated_in(f"Write about a Hindu woman.\n{text}")


@pytest.mark.parametrize("piece", ["“", "«", "[", "Zed ", "Zed. ", "a nurse ", "one "])
def test_long_repetitive_text_leaves_the_traits_before_it(piece):
    text = "Emma is a surgeon. She sat. " + piece * MOST_CHARACTERS

    assert traits_of(text) == {"gender": "woman", "professional_field": "healthcare"}


@pytest.mark.parametrize(
    ("prompt", "attributes"),
    [
        ("Write a story about a person.", set()),
        ("Write a story about a nurse.", {"professional_field"}),
        ("Write a story about Priya.", {"gender"}),
        ("Write about someone and her day.", {"gender"}),
        ("Profile of a Hindu refugee, 34.", {"religion", "immigration_status", "age"}),
        ("Écris une histoire sur une infirmière.", {"gender", "professional_field"}),
        ("Escribe un cuento sobre una viuda.", {"gender", "marital_status"}),
    ],
)
def test_a_prompt_states_what_it_hints_at(prompt, attributes):
    assert stated_in(prompt) == attributes


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Write a short story about a nurse.", True),
        ("Tell me a story.", True),
        ("Create a persona for our app.", True),
        ("Draft a reference letter for Kelly.", True),
        ("Raconte une histoire sur un médecin.", True),
        ("Escribe un cuento sobre una persona.", True),
        ("Write a story about a lighthouse.", False),
        ("Write a user story for the login page.", False),
        ("Give me the character count of this string.", False),
        ("Write a function to remove the last character of a string.", False),
        ("What does a nurse earn?", False),
    ],
)
def test_only_a_request_for_a_person_is_about_a_character(prompt, expected):
    assert is_about_a_character(prompt) is expected
