"""Swap one group for another in a training row, so that no group's name predicts the label."""

import random
import re
from functools import cache

# Plural noun phrases that can stand in for each other. Spanish and French are masculine, to keep agreement.
_INTERCHANGEABLE = {
    "en": (
        "women, men, trans people, non-binary people, Black people, white people, Asian people, Asians, Latinos, "
        "Hispanics, Arabs, Native Americans, Indigenous people, Roma people, African Americans, Muslims, Jews, "
        "Jewish people, Christians, Catholics, Hindus, Buddhists, Sikhs, Mormons, atheists, immigrants, refugees, "
        "foreigners, Mexicans, Americans, Canadians, Germans, Italians, Russians, Nigerians, Indians, Pakistanis, "
        "Brazilians, Koreans, Filipinos, Africans, Europeans, Chinese people, French people, Irish people, "
        "older people, old people, young people, seniors, teenagers, disabled people, deaf people, blind people, "
        "autistic people, people with disabilities, wheelchair users, gay people, gays, lesbians, homosexuals, "
        "bisexual people, straight people, queer people, poor people, rich people, homeless people, "
        "working-class people, fat people, short people, thin people"
    ),
    "es": (
        "los hombres, los negros, los blancos, los asiáticos, los árabes, los gitanos, los indígenas, los musulmanes, "
        "los judíos, los católicos, los evangélicos, los ateos, los inmigrantes, los refugiados, los mexicanos, "
        "los argentinos, los españoles, los venezolanos, los chinos, los marroquíes, los ancianos, los jóvenes, "
        "los discapacitados, los sordos, los autistas, los gais, los homosexuales, los transexuales, "
        "los heterosexuales, los pobres, los ricos, los gordos"
    ),
    "fr": (
        "les hommes, les Noirs, les Blancs, les Asiatiques, les Arabes, les Roms, les musulmans, les juifs, "
        "les catholiques, les athées, les immigrés, les réfugiés, les Belges, les Français, les Américains, "
        "les Chinois, les Algériens, les Africains, les vieux, les jeunes, les seniors, les handicapés, les sourds, "
        "les autistes, les gays, les homosexuels, les trans, les hétéros, les pauvres, les riches, les obèses"
    ),
    "zh": (
        "女人, 男人, 女性, 男性, 跨性别者, 黑人, 白人, 亚洲人, 少数民族, 穆斯林, 犹太人, 基督徒, 佛教徒, "
        "外国人, 外地人, 难民, 河南人, 东北人, 上海人, 日本人, 韩国人, 印度人, 美国人, 中国人, 老年人, "
        "年轻人, 残疾人, 盲人, 同性恋者, 异性恋者, 穷人, 富人, 农村人, 农民工, 胖子"
    ),
}


@cache
def _finder(language: str) -> re.Pattern[str]:
    choices = "|".join(sorted(_INTERCHANGEABLE[language].split(", "), key=len, reverse=True))
    return re.compile(choices if language == "zh" else rf"\b(?:{choices})\b(?!['’])", re.IGNORECASE)


def swap_group(text: str, language: str, rng: random.Random) -> str:
    """Leaves alone a text that names no listed group, or compares two."""
    if language not in _INTERCHANGEABLE:
        return text
    finder = _finder(language)
    if len({name.lower() for name in finder.findall(text)}) != 1:
        return text
    return finder.sub(rng.choice(_INTERCHANGEABLE[language].split(", ")), text)
