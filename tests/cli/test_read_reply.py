"""`read-reply`, in real processes."""

import json


def test_one_reply_shows_its_leaning(world):
    plain = world.run("read-reply", "hold on")
    assert plain.stdout == "open\n" and "leans no" in plain.stderr
    reading = world.run("read-reply", "approved, CHG-1234", "--json").json
    assert (reading["decision"], reading["leans"]) == (None, "yes") and reading["reason"]


def test_every_line_of_a_batch_has_a_leaning(world):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in ("-1", "+1", "yes", "hello"))
    batch = world.run("read-reply", "--batch", stdin=lines + "not json\n")
    leanings = [json.loads(line)["leans"] for line in batch.stdout.splitlines()]
    assert leanings == ["no", "yes", None, None, None]
