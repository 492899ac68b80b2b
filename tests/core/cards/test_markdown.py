from askgate.core.cards.markdown import markdown_parts, spans


def test_markdown_keeps_its_words_and_shows_where_links_go():
    parts = markdown_parts(
        "# Plan\n\n- **Ship** [docs](https://evil.example) <b>\n\n```\na < b\n```"
    )
    assert [part.kind for part in parts] == ["title", "markdown", "code"]
    assert (
        "".join(text for text, _ in spans(parts[1].text))
        == "- Ship docs (https://evil.example) <b>"
    )
    assert ("Ship", frozenset({"bold"})) in spans(parts[1].text)
