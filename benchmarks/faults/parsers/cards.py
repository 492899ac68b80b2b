"""What turns a caller's text into what people see. None of it may hide anything."""

import re
from html.parser import HTMLParser

from askgate.console.drawing import TEMPLATES
from askgate.core.cards.actions import formatted
from askgate.core.cards.files import describe, shown
from askgate.core.cards.markdown import markdown_parts, plan_parts
from askgate.core.cards.styles import MARKED, spans
from askgate.core.cards.text import exact, prose, uncoloured
from askgate.core.model.asks import Gate
from askgate.core.parsing.shell import mask_action
from askgate.core.secrets import MASK, Original
from benchmarks.faults.parsers.targets import assert_storable, target, text_of

_CODES = ("\x1b[0m", "\x1b[1;31m", "\x1b[38:5:208m", "\x1b[2K", "\x1b(B\x1b[m", "\x1b[?25l")
_SPELLED = r"⟨U\+[0-9A-F]+⟩"
_MARKDOWN = (
    "# Plan\n1. **Ship** `a` *b* _c_ ~~d~~\n- [docs](https://a.b/c) <b>&amp;</b> \\*\n",
    "## Steps\n- Run it.\n```sh\nrm -r $A\n```\n| a | b |\n|---|---|\n~~~\n``x`y``\n[1]: z",
)


@target(
    "\x1b[1;32m+ add\x1b[0m\r\n\x1b(B\x1b[m\x1b[2K\x1b[?25l50%\r\x1b]0;title\x07\x1b[8mhidden\n",
    "#!/bin/sh\necho '\x1b[31m' \u202eé\n",
    longest=300,
)
def colour_codes(data):
    plain = text_of(data).replace("\x1b", "")
    painted = "".join(_CODES[at % 6] + plain[at : at + 5] for at in range(0, len(plain), 5))
    assert uncoloured(painted) == plain, "text went with the codes"
    for name in ("a.log", "a.sql", "a.sh"):
        assert_storable(file := describe("", name, data))
        if file.kind == "text":
            seen = shown(name, data).replace(b"\r\n", b"\n")
            assert not re.search(rb"[\0-\x08\x0b-\x1f\x7f]|\xe2\x80[\xaa-\xae]", seen), (
                "it can hide"
            )
            if name != "a.log" and data.isascii() and b"\0" not in data:
                assert seen.count(b"U+001B") >= data.count(b"\x1b"), "code lost an escape"


def _drawn(parts):
    return "\n".join("".join(text for text, _ in spans(part)) or part.text for part in parts)


def _without(marks, text):
    return re.sub(rf"[\s{marks}]", "", text)


@target(*_MARKDOWN, longest=400)
def markdown(data):
    text, marks = text_of(data), r"#*_~`\[\]"
    assert _without(marks, _drawn(markdown_parts(text))) == _without(marks, prose(text))
    action = exact(text)
    parts = plan_parts(action, 4)
    if any(spans(part) for part in parts):
        marks = "" if any(part.syntax == MARKED for part in parts) else r"#*~`\[\]"
        assert _without(marks, _drawn(parts)) == _without(marks, action), "a plan lost a sign"


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text = []

    def handle_starttag(self, tag, attributes):
        assert tag in ("div", "p", "pre", "code", "span", "strong", "em", "s", "b", "i"), tag
        assert {name for name, _ in attributes} <= {"class", "tabindex"}

    def handle_data(self, data):
        self.text.append(data)


@target(*_MARKDOWN, "Plan: 1 to add\n  + a\n  - <script>b</script>", longest=400)
def console_markdown(data):
    parts, page = markdown_parts(text_of(data)), _Page()
    page.feed("".join(map(TEMPLATES.get_template("parts.html").module.part_of, parts)))
    assert _without("", "".join(page.text)) == _without("", _drawn(parts)), "it differs from chat"


@target(
    'deploy {"env": "prod", "plan": "# A\\n- B.", "sql": "DROP TABLE a;", "to": [{"n": 1}, "a b"]}',
    'Bash in "/p"\ntimeout: 5\ncommand:\nmake && rm -r a',
    'Edit in "/p"\nfile_path: "a.py"\n@@\n  a\n- b\n+ c',
    "--- a\n+++ b\n@@ -1,2 +1,2 @@\n a\n-b \n+c\n",
    longest=400,
)
def actions(data):
    action = text_of(data)
    parts = formatted(Gate(title="Bash: make", action=action), "en")
    words = set(re.findall(r"[^\W_]+", re.sub(_SPELLED, " ", _drawn(parts))))
    expected = re.sub(r"\\u\w{4}|\\.", " ", re.sub(_SPELLED, " ", exact(action)))
    drawn = " ".join(words)
    for word in set(re.findall(r"[^\W_]+", expected)) - words - {"command"}:  # The title's label.
        assert word in drawn, "a word is not on the card"


@target(
    "PGPASSWORD=hunter22 psql | tee a; curl -H 'Authorization: Bearer abcdef12' x://a:pw@b",
    f'T=ghp_{"a" * 24} sudo -E sh -c "run $T" <<E\n$(id)\nE\nssh a eval `b` && xoxb-{"1" * 10}',
    f"run ghp_{'a' * 20} && env A=1 b x://a:pw@b\nc",
    longest=400,
)
def shell_commands(data):
    action = text_of(data).replace("•", "")
    masked = mask_action(action)
    assert Original(action) == masked
    syntax = r"[\s;&|()<>$`'\"\\*?{}\[\]#=]"
    assert re.findall(syntax, masked) == re.findall(syntax, action), "a mask hides syntax"
    if re.fullmatch(r"[\w \n;&|=:/@.-]*", action):
        for command in re.split(r"[;&|\n]", masked):
            programs = [word for word in command.split() if not re.match(r"\w+=", word)]
            assert MASK not in "".join(programs[:1]), "a mask hides a program"
