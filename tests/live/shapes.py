"""Every shape of card, as the body of an ask."""

_MARKUP = "<!channel> @here *bold* _x_ `code` <b>&amp;</b> https://example.com/a?b=c&d 😀 漢字"
_LONG = "\n".join(f"Line {number} of a long text, none of it folded away." for number in range(150))


def question(text, *options, **more):
    return {"text": text, "options": options, "allow_free_text": not options} | more


def _ask(*questions, **more):
    return {"questions": questions} | more


def _gate(title, kind="required", action="echo nothing runs", **more):
    return {"gate": {"title": title, "action": action, "kind": kind}} | more


def _numbered(count):
    return [f"Option {number}" for number in range(1, count + 1)]


_DESCRIBED = [
    {"label": "Rolling", "description": "One server at a time."},
    {"label": "A label too long to fit on a phone's button", "description": "Why. " * 30},
]
SHAPES = {
    "buttons": _ask(question("Buttons", "EU", "US")),
    "buttons and free text": _ask(question("Or your own words", "EU", "US", allow_free_text=True)),
    "free text": _ask(question("Free text only")),
    "described options": _ask(question("With descriptions", *_DESCRIBED, header="Rollout")),
    "many options": _ask(question("A hundred options", *_numbered(100))),
    "several picks": _ask(question("Several picks", *_numbered(3), multi_select=True)),
    "several of many": _ask(question("Several of many", *_numbered(30), multi_select=True)),
    "form": _ask(
        question("One pick", "EU", "US"),
        question("Several picks", *_numbered(3), multi_select=True),
        question("Optional words", required=False),
    ),
    "form in batches": _ask(*(question(f"Question {n}", "A", "B") for n in range(1, 21))),
    "numbered text": _ask(question("No buttons", "EU", "US"), style="text"),
    "markup": _ask(
        question(f"Shown as typed, on two lines:\n{_MARKUP}", "<a&b>", "*c*"),
        context=_MARKUP,
        source="live suite",
        url="https://example.com/a?b=c&d=e",
    ),
    "right to left": _ask(question("أي منطقة؟", "أوروبا", "آسيا"), language="ar"),
    "long question": _ask(question("After a long context", "EU", "US"), context=_LONG),
    "gate": _gate("A gate"),
    "optional gate": _gate("A step that can be skipped", "optional"),
    "offer": _gate("An offer", "offer", action=f"two lines\n  {_MARKUP}"),
    "gate as text": _gate("A gate with no buttons", style="text"),
    "long gate": _gate("A long action", action=_LONG),
}
