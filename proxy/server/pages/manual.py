"""The manual as pages, so that the dashboard's links need no other host."""

import html
import re
from functools import cache
from importlib.resources import files
from itertools import pairwise


@cache
def page_names() -> frozenset[str]:
    return frozenset(each.name for each in files("evenhand.docs").iterdir() if each.name.endswith(".md"))


@cache
def rendered(name: str) -> str:
    from markdown_it import MarkdownIt  # Most proxies never need it.

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    source = re.sub(r"<!--.*?-->", "", (files("evenhand.docs") / name).read_text(encoding="utf-8"))
    tokens = markdown.parse(re.sub(r"\[([^\]]+)\]\(\.\./[^)]+\)", r"\1", source))  # The rest of the tree is not served.
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("id", re.sub(r"[^\w -]", "", inline.content.lower()).replace(" ", "-"))
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
    body = markdown.renderer.render(tokens, markdown.options, {})
    title = html.escape(tokens[1].content)
    return (
        f'<!doctype html><html lang="en">{head}<title>{title}</title><link rel="stylesheet" href="../page.css">'
        f'<article><p><a href="../../dashboard">Dashboard</a></p>{body}</article>'
    )
