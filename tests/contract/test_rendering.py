"""For any ask within the limits, the platforms accept every message and all its text shows."""

import random
import re

import pytest

from askgate.core.parsing.actions import call_action
from askgate.core.reader.packs import phrase

PIECES = [
    *("<", ">", "&", "&amp;", "<!here>", "@channel", "@a_b", "/cmd", "*", "_", "~", "`", "```"),
    *("<b>", "</pre>", '"', "\\", ":smile:", "😀", "漢字", "عربى", "é", "{x}", "\n", " ", "\t"),
    *("https://x.example/a?b=c&d", "word", "word ", "1.", "Cancel"),
]


def text(rng, limit):
    size = rng.choice([1, 12, 30, 76, limit // 7, limit])
    pieces = rng.sample(PIECES, rng.choice([1, 3, len(PIECES)]))
    return (rng.choice("abc") + "".join(rng.choices(pieces, k=size)))[: max(1, min(size, limit))]


def question(rng, number, count):
    options = [
        {
            "value": f"v{n}",
            "label": text(rng, 500),
            "description": rng.choice([None, text(rng, 600)]),
        }
        for n in range(count)
    ]
    if rng.random() < 0.4:
        options = [{"value": f"v{n}", "label": f"{text(rng, 60)}{n}"} for n in range(count)]
    return {
        "key": f"k{number}",
        "header": rng.choice([None, text(rng, 500)]),
        "text": text(rng, 10_000),
        "options": options,
        "multi_select": rng.random() < 0.3,
        "allow_free_text": not options or rng.random() < 0.3,
        "required": False,
    }


def request(seed):
    rng = random.Random(seed)
    body = {
        "context": rng.choice([None, text(rng, 10_000)]),
        "source": rng.choice([None, text(rng, 500)]),
        "url": rng.choice([None, "https://ci.example/a?b=c&d=e"]),
        "language": rng.choice(["en", "de", "ru", "ar", "ja"]),
    }
    if seed % 3 == 0:
        action = text(rng, 100_000 if seed == 0 else 12_000)
        return body | {"gate": {"title": text(rng, 10_000), "action": action, "kind": "offer"}}
    counts = [[100, 11], [2] * 20, [0], [10], [3, 0, 10, 11, 1]][seed % 5]
    return body | {"questions": [question(rng, n, count) for n, count in enumerate(counts)]}


def written(value):
    if isinstance(value, dict):
        value = [v for k, v in value.items() if k not in ("value", "key", "language", "kind")]
    if isinstance(value, list):
        return [found for each in value for found in written(each)]
    return [value] if isinstance(value, str) else []


def squeezed(text):
    return re.sub(r"\s+", "", text)


def without_furniture(text):
    """A message less its page number, or less all that follows the note that it continues."""
    return re.sub(r"(\n\d+/\d+)?(\n↳ ask_\w+)?\Z", "", text.partition("⤵")[0])


@pytest.mark.parametrize("seed", range(12))
def test_any_ask_is_accepted_and_wholly_visible(chat, world, seed):
    body, plain = request(seed), seed % 4 == 3
    if seed % 2 == 0:
        chat.forbid_files()
    if plain:
        error = {"slack": "invalid_blocks", "telegram": "Bad Request: reply markup is too long"}
        chat.platform.fail(chat.post, error[chat.name])
    ask = world.create(route=f"{chat.name}-gate", **body)
    card, screens = world.card(chat.name), {}

    def look():
        chat.drain()
        world.settled(ask)
        for message in chat.sent():
            if "askgate config" not in message.text:  # The answer to the drain.
                screens.setdefault((message.id, message.edits), (message.text, message.buttons))

    look()
    if ask.gate:
        chat.reply("ana", card, "adjust")
        look()
        chat.reply("ana", card, "x<&>" * 1000)
    while ask.questions and world.get(ask).status == "open":
        if plain:
            chat.reply("ana", card, "skip")
        else:
            onward = [phrase(body["language"], label) for label in ("continue", "skip")]
            chat.click("ana", card, next(label for label in onward if label in card.buttons))
        look()
    assert world.ended(ask).status == "answered"
    pages = "".join(without_furniture(text) for text, _ in screens.values())
    pages += "".join(file.data.decode() for each in chat.sent() for file in each.files)
    everything = squeezed(pages + "".join(text + "".join(keys) for text, keys in screens.values()))
    assert [each[:60] for each in written(body) if squeezed(each) not in everything] == []
    assert card.buttons == []
    asked = {"<@U01>", "tg://user?id=1001"}  # Whom a prompt is for.
    assert {ping for message in chat.sent() for ping in message.pings} <= asked


def formatted_action(seed):
    """An action that is laid out, and the texts in it."""
    rng = random.Random(seed)
    texts = [f"X {text(rng, 90)} x" for _ in range(8)]
    if seed % 2:
        return call_action("send", {f"k{n}": each for n, each in enumerate(texts[:5])}), texts[:5]
    texts = [re.sub(r"\s", " ", each) for each in texts]
    return call_action("go", {"plan": "".join(f"## Step\n- {each}\n" for each in texts)}), texts


@pytest.mark.parametrize("seed", range(6))
def test_a_formatted_action_is_one_message_that_is_whole_and_inert(chat, seed):
    action, texts = formatted_action(seed)
    _, card = chat.gate(action=action)
    if "\\`" in action:  # Unescaped, a shell would read it differently, so it stays as it is.
        texts = [action]
    assert [each for each in texts if squeezed(each) not in squeezed(card.text)] == []
    assert (card.buttons, card.pings, len(chat.sent())) == (["Yes", "Adjust", "Cancel"], [], 1)


def test_a_plan_with_many_headings_and_fences_stays_one_styled_message(chat):
    steps = "".join(f"## Step {n}\n- **Do** `a` `b` `c` `d`\n" for n in range(30))
    _, card = chat.gate(action=f"# Plan\n{steps}" + "Then:\n```sh\nls\n```\n" * 15)
    assert len(chat.sent()) == 1 and card.text.count("\nls\n") == 15
    assert "\nStep 29\n" in card.text
