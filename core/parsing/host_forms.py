"""How each agent host puts a question to its own user. The config's `hosts` overrides the table."""

from collections.abc import Mapping
from typing import Any

from askgate.core.model.asks import Ask, Question, Request

FORMS = ("AskUserQuestion", "ask_user", "clarify", "text")
HOSTS = {
    "claude": "AskUserQuestion",
    "grok": "AskUserQuestion",
    "zcode": "AskUserQuestion",
    "hermes": "ask_user",
}
_MOST = 4  # Questions and options, in every form.
_HEADER = 12
_NO_ANSWER = "[No preference]"


def native_form(request: Request, overrides: Mapping[str, str]) -> dict[str, Any] | None:
    """The host's tool call for these questions, or None if they would not fit it whole."""
    host, questions = request.host or "", request.questions
    tool = overrides.get(host, HOSTS.get(host, "text"))
    if tool == "text" or request.attachments or not questions or not all(map(_fits, questions)):
        return None
    texts = [question.text for question in questions]
    texts[0] = "\n\n".join(filter(None, (request.context, texts[0], request.url)))
    if tool == "AskUserQuestion":
        components = list(map(_component, questions, texts))
        # The host keys its answers by question text.
        distinct = len({component["question"] for component in components}) == len(questions)
        if not distinct or len(questions) > _MOST or any(len(q.options) < 2 for q in questions):
            return None
        return {"tool": tool, "input": {"questions": components}}
    first = questions[0]
    if len(questions) > 1 or first.multi_select or any(o.description for o in first.options):
        return None
    text = f"{first.header}: {texts[0]}" if first.header else texts[0]
    choices = {"choices": [option.label for option in first.options]} if first.options else {}
    return {"tool": tool, "input": {"question": text, **choices}}


def _fits(question: Question) -> bool:
    labels = {option.label for option in question.options}
    plain = question.required and question.type == "text"
    return plain and len(labels) == len(question.options) <= _MOST


def _component(question: Question, text: str) -> dict[str, Any]:
    header = question.header or question.key
    return {
        "question": f"{header}: {text}" if len(question.header or "") > _HEADER else text,
        "header": header[:_HEADER],
        "options": [
            {"label": option.label, "description": option.description or ""}
            for option in question.options
        ],
        "multiSelect": question.multi_select,
    }


def read_native(ask: Ask, answers: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """A host's answers (question text: labels) as keys and values. Other entries pass through."""
    form = ask.native["input"] if ask.native else {"questions": []}
    texts = [component["question"] for component in form.get("questions", [form])]
    questions = dict(zip(texts, ask.questions, strict=False))
    read = {}
    for name, given in answers.items():
        if (question := questions.get(name)) is None:
            read[name] = given
        elif given != [_NO_ANSWER]:
            read[question.key] = [value for text in given for value in _values(question, text)]
    return read


def _values(question: Question, text: str) -> list[str]:
    """Several picks come joined by commas, which a label or the person's own words may hold too."""
    values = {option.label: option.value for option in question.options}
    picked = []
    while question.multi_select and text not in values:
        if not (leading := [label for label in values if text.startswith(f"{label}, ")]):
            break
        label = max(leading, key=len)
        picked.append(values.pop(label))
        text = text.removeprefix(f"{label}, ")
    return [*picked, values.get(text, text)]
