"""A formatted action hides nothing, and can do nothing but show text."""

import json
import re
import time
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askgate.bots.slack import render as slack
from askgate.bots.telegram import render as telegram
from askgate.core.cards.actions import formatted
from askgate.core.cards.markdown import markdown_parts
from askgate.core.cards.paging import paginate
from askgate.core.cards.styles import FIELDS, MARKED, PLAN, spans
from askgate.core.cards.text import exact
from askgate.core.model.asks import Gate
from askgate.core.model.views import Part, View
from askgate.core.parsing.actions import call_action
from askgate.integrations.hooks.actions import action as hook_action
from askgate.sandbox.slack import blocks, display
from askgate.sandbox.telegram import markup
from tests.support.hosts import request_for, tool_call

TOKEN = "ghp_" + "a" * 36
thorough = settings(derandomize=True, deadline=None, max_examples=150)


def card(action, title="T"):
    return formatted(Gate(title=title, action=action), "en")


def call(**arguments):
    return card(call_action("f", arguments), "Run f")[1:]


def hooked(tool, **arguments):
    return formatted(request_for(tool_call(tool, arguments)).gate, "en")


def seen(parts):
    return ["".join(text for text, _ in spans(part)) or part.text for part in parts]


def in_telegram(parts, plain=False):
    html = telegram.html(View(body=tuple(parts), plain=plain))
    return markup.parse({"text": html, "parse_mode": "HTML"})


@pytest.mark.parametrize(
    ("title", "action"),
    [("./deploy.sh 1.4", "./deploy.sh 1.4"), ("git commit -m a b", "git commit -m 'a b'")],
)
def test_a_command_that_is_its_own_title_is_shown_once_as_code(title, action):
    html = telegram.html(View(body=tuple(card(action, title))))
    assert html == f'<pre><code class="language-bash">{action}</code></pre>'


def test_a_sentence_that_is_its_own_title_stays_a_title():
    assert card("Delete the old users", "Delete the old users") == [
        Part("Delete the old users", "title")
    ]


def test_the_hooks_command_is_shown_once_and_still_notifies():
    parts = hooked("Bash", command="npm test", timeout=5)
    assert in_telegram(parts)["text"] == 'Bash\nnpm test\nin "/c"\ntimeout: 5'
    assert slack.message(View(body=tuple(parts)))["text"] == "Bash: npm test"


def test_a_title_that_differs_from_the_call_replaces_none_of_it():
    action = hook_action(tool_call("Bash", {"command": "rm -r a"}))
    assert seen(card(action, "Bash: ls")) == ["Bash: ls", 'in "/c"\ncommand:', "rm -r a"]
    assert seen(card(action, "Read: a"))[1] == 'Bash in "/c"\ncommand:'
    assert seen(card('drop {"a": 1}', "Run keep")) == ["Run keep", "drop\na: 1"]


def test_a_command_of_several_lines_stays_out_of_the_title():
    assert seen(hooked("Bash", command="ls\nrm a"))[1:] == ['in "/c"\ncommand:', "ls\nrm a"]


def test_an_edit_is_a_diff_with_counts_and_shows_a_change_of_blanks():
    parts = hooked("Edit", file_path="a.py", old_string="a\nb", new_string="a\nb \nc")
    assert seen(parts) == ["Edit: a.py", 'in "/c"', "+2 −1", "  a\n- b\n+ b⟨U+0020⟩\n+ c"]
    edits = [{"old_string": "a", "new_string": ""}, {"old_string": "b", "new_string": "@@"}]
    assert seen(hooked("MultiEdit", file_path="a.py", edits=edits))[2:] == [
        "+1 −2",
        "@@ edit 1\n- a\n@@ edit 2\n- b\n+ @@",
    ]


def test_a_diff_is_counted_by_its_hunks_or_not_at_all():
    diff = "--- a/x.sql\n+++ b/x.sql\n@@ -1,2 +1,2 @@\n--- old\n+++ new\n same"
    assert seen(card(diff))[1:] == ["+1 −1", diff]
    for broken in (f"{diff}\n+more", diff.removesuffix("\n same")):
        assert seen(card(broken))[1:] == [broken]


def test_files_and_sql_name_their_language():
    assert hooked("Write", file_path="a.py", content="x\n")[-1] == Part(
        "x⏎", "code", syntax="python"
    )
    assert card("-- 42\nalter table a drop b;")[1].syntax == "sql"


def test_long_text_is_unescaped_after_the_short_values():
    parts = call(a={"body": 'say "hi"\nz: 2\x1b', "n": 1}, z="1")
    assert seen(parts) == ['a.n: 1\nz: "1"\na.body:', 'say "hi"\nz: 2⟨U+001B⟩']
    assert [part.kind for part in parts] == ["text", "code"]


@pytest.mark.parametrize(
    "action",
    [
        *('f {"a": 1, "a": 2}', 'f {"a": 1.10}', 'f {"a": "\\u202e"}', 'f {"a": 1}; rm {"b": 2}'),
        *('X in "/c"\na: 1\na: 2', 'X in "/c"\na: 1, "b": 2', 'X in "/c"\nrm -r a'),
        'f {"a": ' + "[" * 900 + "]" * 900 + "}",
        "# Clean up\n\n- a\n\nrm -rf **build**",
        call_action("echo", {"a": "\\$(reboot)"}),
        "# Clean up\n- a\nreboot",
        "# Hosts\n- name: a\n  shell: b",
        "# Notes\n- a\nDROP TABLE a;",
        "# Notes\n- a; tee b <<E\n# PermitRootLogin no\nE",
        "# Notes\n- a; echo 'b\n# PermitRootLogin no\n' > c",
    ],
)
def test_what_is_in_doubt_is_shown_as_it_is(action):
    (part,) = card(action)[1:]
    assert (part.text, part.kind, spans(part)) == (action, "code", [])


def test_a_plan_loses_only_marks_that_no_program_reads():
    kept = "- Run `reboot`; rm **a** *b* ~~c~~ <!-- d -->\n# pg_dump a\n# Copy -r a\n[1]: e"
    plan = f'# Plan\n1. **First:** [f](g "h")\n{kept}\n```sh i\nj\n```\n'
    for parts in (hooked("ExitPlanMode", plan=plan), call(plan=plan), card(plan)):
        assert seen(parts)[-2:] == [f'Plan\n1. First: f (g "h")\n{kept}', "[sh i]\nj"]
        assert parts[-2].syntax == PLAN


def test_a_plan_keeps_every_mark_if_a_line_could_carry_on():
    plan = "# Plan\n- a; rm \\\n**build**"
    assert (seen(call(plan=plan))[-1], call(plan=plan)[-1].syntax) == (plan, MARKED)


def test_secrets_are_masked_as_in_the_whole_action():
    for action in (call_action("f", {"a": f"x\n{TOKEN}"}), f"# Plan\n- Use {TOKEN}"):
        assert "ghp_••••••" in seen(card(action))[-1]
    # Here a shell could run what the mask stands for.
    action = hook_action(tool_call("Bash", {"command": f"a\n{TOKEN}"}))
    assert TOKEN in exact(action) and TOKEN in seen(card(action))[-1]


@pytest.mark.parametrize("literal", [True, False])
def test_a_value_cannot_pass_for_a_label_in_plain_slack(literal):
    def plain(**arguments):
        return slack.message(View(body=tuple(call(**arguments)), plain=True), literal=literal)

    honest = plain(a="x\ny", b="x\ny")
    for forged in ("x\ny\nb:\nx\ny", "x\ny\n```\nb:\n```\nx\ny"):
        assert plain(a=forged) != honest


PIECES = [
    *("\n", "\n", " ", " ", "# ", "- ", "1. ", "**", "*", "_", "~~", "`", "```", "\n```\n", "|"),
    *("[", "](", ")", "![", "]: ", '"', "'", "\\", "<!--", "-->", "<b>", "&#64;", "&", "$", ":"),
    *("@", "/", "@ana", "/start", "<!here>", "<@U01>", "<https://a.b|c>", "https://a.b/c"),
    *("Word", "word", "7", "é", "\x1b", "\u202e", "\r", "⏎", "@@", "+ ", "**Word**", "k: 1"),
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
DOCUMENT = st.lists(TEXT, max_size=5).map(lambda lines: "\n- ".join(["# Plan", *lines]))
KEY = st.sampled_from(["plan", "command", "content", "file_path", "k"]) | TEXT
VALUE = st.recursive(
    TEXT | DOCUMENT | st.sampled_from([1, "1", None, True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEY, inner, max_size=3),
    max_leaves=5,
)
ARGUMENTS = st.dictionaries(KEY, VALUE, max_size=8)
EDIT = st.fixed_dictionaries({"old_string": TEXT, "new_string": TEXT})
HOOKED = (ARGUMENTS | EDIT).map(lambda each: hook_action(tool_call("Bash", each)))
ACTION = TEXT.filter(str.strip) | DOCUMENT | HOOKED | ARGUMENTS.map(lambda a: call_action("f", a))


def leaves(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return [x for each in value for x in leaves(each)] if isinstance(value, list) else [value]


@thorough
@given(DOCUMENT)
def test_a_document_loses_nothing_but_marks(text):
    def rest(text):
        return re.sub(r"[\s#*\[\]⏎]|⟨U\+(?:0020|23CE)⟩", "", text)

    # Of backticks and tildes, only a fence's may go.
    unfenced = re.sub(r"(?m)^ *(?:`{3,}|~{3,})", "", exact(text))
    shown = "\n".join(seen(card(text)[1:]))
    assert not Counter(rest(unfenced)) - Counter(rest(shown))
    assert re.sub("[`~]", "", rest(shown)) == re.sub("[`~]", "", rest(exact(text)))


@thorough
@given(ARGUMENTS.filter(bool))
def test_every_word_of_a_call_shows_and_no_control_does(arguments):
    words = re.findall(
        r"Word|word|ana|start|here|U01|a\.b|7|é", " ".join(map(str, leaves(arguments)))
    )
    for action in (call_action("f", arguments), hook_action(tool_call("X", arguments))):
        parts = card(action)
        shown = "\n".join(seen(parts))
        assert all(shown.count(word) >= count for word, count in Counter(words).items())
        assert not re.search("[\x1b\r\u202e]", shown) and len(parts) <= 13


def test_different_arguments_never_look_alike():
    long = "x" * 70
    texts = ["1", "", " ", "null", "[1]", "a\nb", "a\\nb", "a\nb\n", "a\nb⏎", "\na\nb", "a\nb "]
    texts += ["a\nb\n\n", "a\nb\nk: 1", long, f'"{long}"', f"{long}\t", json.dumps([long])]
    values = [1, 1.0, None, [1], [], {}, [long], {"0": long}, {"k": long}, *texts]
    calls = [{"a": each} for each in values] + [{"a": "a\nb", "k": 1}, {"a.k": long}]
    calls += [{"a[0]": long}, {"a: 1\nk": 1}, {"a": 1, "k": 1}]
    assert len({in_telegram(call(**each))["text"] for each in calls}) == len(calls)


@thorough
@given(ACTION, st.booleans(), st.integers(0, 3))
def test_any_run_of_lines_is_accepted_and_inert(action, plain, skipped):
    parts = [*card(action), *markdown_parts(action)]
    parts = [replace(part, text=part.text.split("\n", skipped)[-1]) for part in parts]
    parts = [part for part in parts if part.text.strip()]
    for page in paginate(parts, telegram.TRAITS.rich, telegram.TRAITS.rich.body):
        message = in_telegram(page, plain)
        assert markup.pings(message) == []
    for page in paginate(parts, slack.TRAITS.rich, slack.TRAITS.rich.body):
        message = slack.message(View(body=page, plain=plain))
        blocks.check_blocks(message["blocks"])
        assert display.Screen(message, {}, display.Client()).pings == []
        assert display.buttons(message["blocks"]) == []


def test_more_labels_than_telegram_can_style_stay_inert():
    parts = call(**{f"k{n}": "@ana" for n in range(120)})
    assert parts[0].syntax == FIELDS and markup.pings(in_telegram(parts)) == []


@pytest.mark.parametrize(
    "piece", ["`", "``a`", "```\n", "[a](", "a- ", " ", "\n", "--", '"', "**a "]
)
def test_the_longest_action_takes_no_time_to_speak_of(piece):
    text = piece * (100_000 // len(piece))
    actions = [text, f"# A{text[:3000]};\n- {text}", f'X in "/c"\n{text}']
    actions += [call_action("f", {"k" * 50: [[]] * 25_000}), f'X in "/c"\nplan:\n# A\n{text}']
    started = time.process_time()
    for action in actions:
        pages = paginate(card(action), slack.TRAITS.rich, slack.TRAITS.rich.body)
        assert len(seen(part for page in pages for part in page)) < 100
    assert time.process_time() - started < 5
