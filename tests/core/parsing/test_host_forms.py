"""The form that each agent host gets."""

from askgate.core.parsing.host_forms import read_native


def test_the_host_table(world):
    def tool(host, **more):
        ask = world.ask(route="session", host=host, **more)
        assert "1. " in ask.prompt
        return ask.native and ask.native["tool"]

    assert {tool(host) for host in ("claude", "Grok", "zcode")} == {"AskUserQuestion"}
    assert tool("hermes") == "ask_user"
    plain = ("cursor", "antigravity", "codex", "copilot", "opencode", "openhands", "new", None)
    assert {tool(host) for host in plain} == {None}
    assert tool("claude", role="subagent") is None
    assert world.ask(route="slack", host="claude").native is None
    world.configure(hosts={"hermes": "clarify", "claude": "text"})
    assert (tool("hermes"), tool("claude")) == ("clarify", None)


def test_a_native_form_holds_the_whole_question(world):
    options = [{"value": "eu", "label": "Europe", "description": "Frankfurt"}, "US"]
    ask = world.ask(options=options, route="session", host="claude", header="Region of the export")
    assert ask.native["input"]["questions"] == [
        {
            "question": "Region of the export: Which region?",
            "header": "Region of th",
            "options": [
                {"label": "Europe", "description": "Frankfurt"},
                {"label": "US", "description": ""},
            ],
            "multiSelect": False,
        }
    ]
    hermes = world.ask(route="session", host="hermes", context="Two match.")
    assert hermes.native["input"] == {
        "question": "Two match.\n\nWhich region?",
        "choices": ["EU", "US"],
    }


def test_what_does_not_fit_a_component_gets_numbered_text_only(world):
    def question(text="Which?", options="AB", **more):
        return {"text": text, "options": list(options)} | more

    for host, questions in [
        ("claude", [question(options="ABCDE")]),
        ("claude", [question(options="A")]),
        ("claude", [question(options="", allow_free_text=True)]),
        ("claude", [question(required=False)]),
        ("claude", [question(), question()]),
        ("claude", [question(text) for text in "ABCDE"]),
        ("hermes", [question(multi_select=True)]),
        ("hermes", [question("A"), question("B")]),
    ]:
        assert world.create(route="session", host=host, questions=questions).native is None
    assert world.gate(route="session", host="claude").native is None


def test_native_answers_become_values(world):
    options = [{"value": "b", "label": "a"}, {"value": "c", "label": "a, b"}, {"label": "z"}]
    ask = world.ask("Q", options, route="session", host="claude", multi_select=True)
    for answer, values in {
        "a": ["b"],
        "a, b": ["c"],
        "a, a, b, z": ["b", "c", "z"],
        "z, or else, mine": ["z", "or else, mine"],
    }.items():
        assert read_native(ask, {"Q": [answer]}) == {"answer": values}
    assert read_native(ask, {"Q": ["[No preference]"]}) == {}
    assert read_native(ask, {"answer": ["b"]}) == {"answer": ["b"]}
