import pytest

from askgate.core.cards.markdown import markdown_parts
from askgate.core.cards.styles import spans


def test_a_result_is_styled_and_its_code_is_boxed():
    text, code = markdown_parts(
        "# Done\n- **Ship** `a` *b* [docs](https://x.example)\n```py\nc\n```"
    )
    assert [span for span in spans(text) if span[1]] == [
        *(("Done", "bold"), ("Ship", "bold"), ("a", "code"), ("b", "italic")),
    ]
    assert spans(text)[-1] == (" docs (https://x.example)", "")
    assert (code.text, code.kind, code.syntax) == ("[py]\nc", "code", "python")


@pytest.mark.parametrize(
    "text",
    [
        '![alt](https://x.example/a.png "title")',
        '[1]: https://x.example/_a_ "the *title* here"',
        "<!-- a *b* c --> <b onclick=x>",
        "| a |\n|---|\n| b | spare |",
        "&#x202e; &commat;here \\* __init__.py 2 * 3 * 4",
        "https://x.example/(*a*)",
        "```never closed\n# a",
        "@**ana**",
    ],
)
def test_what_a_parser_would_drop_or_decode_stays_as_typed(text):
    (part,) = markdown_parts(text)
    assert ("".join(each for each, _ in spans(part)) or part.text) == text


@pytest.mark.parametrize("text", ["a ``b` c", f"a {'`' * 9}b{'`' * 9}"])
def test_only_a_whole_short_run_of_backticks_opens_code(text):
    """Any other would search the rest of its line again, and a line can be very long."""
    (part,) = markdown_parts(text)
    assert spans(part) == [(text, "")]
