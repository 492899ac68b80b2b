"""Answers in words. Small models overlook a bare field, and ask again."""

from collections.abc import Mapping, Sequence

from askgate.core.model.asks import Answer, Question

_LONGEST = 200


def answers_in_words(questions: Sequence[Question], answers: Mapping[str, Answer]) -> str:
    return " ".join(_sentence(question, answers.get(question.key)) for question in questions)


def _sentence(question: Question, answer: Answer | None) -> str:
    asked = question.text if len(question.text) <= _LONGEST else f"{question.text[:_LONGEST]}…"
    if not answer:
        return f"The person gave no answer to '{asked}'."
    labels = {option.value: option.label for option in question.options}
    values = [answer] if isinstance(answer, str) else answer
    said = " and ".join(f"'{labels.get(value, value)}'" for value in values)
    shown = said if len(said) <= _LONGEST else "what is in `answers`"
    return f"The person answered '{asked}' with {shown}."
