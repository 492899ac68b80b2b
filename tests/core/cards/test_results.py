from types import SimpleNamespace

from askgate.core.runs.notices import _outputs


def shown(**outputs):
    run = SimpleNamespace(outputs=outputs, origin=None, skill=SimpleNamespace(outputs={}))
    return [(part.text, part.kind) for part in _outputs(run)]


def test_structured_outputs_read_as_arguments_do():
    assert shown(count=2, report={"id": "2", "log": f"a\x1b\nghp_{'a' * 36}"}) == [
        ("count: 2", "text"),
        ("report", "title"),
        ('id: "2"\nlog:', "text"),
        ("a⟨U+001B⟩\nghp_••••••", "code"),
    ]


def test_keys_that_mask_alike_both_keep_their_values():
    assert shown(keys={f"ghp_{'a' * 36}": 1, f"ghp_{'b' * 36}": 2}) == [
        ('{"ghp_••••••": 1, "ghp_••••••": 2}', "code")
    ]
