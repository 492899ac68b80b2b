"""The steps of the tour: what asks, what a visitor might try, and how it plays by itself."""

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from askgate.demo import callers
from askgate.demo.cast import Cast
from askgate.demo.model import TOPIC
from askgate.demo.release import WINDOW
from askgate.demo.stage import Stage


@dataclass(frozen=True, kw_only=True)
class Step:
    name: str
    headline: str
    hint: str
    caller: Callable[[Stage, callers.Print], None]
    script: Callable[[Cast], None]
    expected: tuple[str, ...]  # How each line that the caller prints begins, after the script.
    command: str | None = None  # Shown in place of the caller's code.

    @property
    def code(self) -> str:
        body = inspect.getsource(self.caller).partition("\n")[2]
        return f"$ {self.command}" if self.command else textwrap.dedent(body).strip()


def _question(cast: Cast) -> None:
    cast.tap("bo", "telegram", "US")


def _batch(cast: Cast) -> None:
    for label in ("Parquet", "Orders", "Refunds", "Continue"):
        cast.tap("cy", "telegram", label)


def _typed(cast: Cast) -> None:
    cast.is_told("ana", "slack", lambda: cast.reply("ana", "slack", "quizás la 1 o la 3"))
    cast.reply("ana", "slack", "la segunda, por favor")


def _gate(cast: Cast) -> None:
    cast.is_told("dee", "telegram", lambda: cast.tap("dee", "telegram", "Yes"))
    cast.tap("bo", "slack", "Adjust")
    cast.write("bo", "Start with 10% of traffic")
    cast.next_card(2)
    cast.tap("ana", "slack", "Yes")
    cast.tap("cy", "telegram", "Yes")


def _objection(cast: Cast) -> None:
    cast.tap("ana", "slack", "Yes")
    cast.reply("cy", "telegram", "hold on, the backup is still running")
    cast.caller_prints("paused by")
    cast.tap("bo", "slack", "Yes")
    cast.reads("slack", "the backup is still running")
    cast.tap("cy", "telegram", "No objection")
    cast.caller_prints("approved by")
    cast.tap("ana", "slack", "Revoke")
    cast.reads("slack", "revoked by Ana")


def _plan(cast: Cast) -> None:
    cast.tap("bo", "slack", "Yes")
    cast.reads("slack", "Succeeded")


def _skill(cast: Cast) -> None:
    cast.tap("ana", "slack", "Short")


STEPS = (
    Step(
        name="Question",
        headline="Your code asks a person, and carries on with the answer",
        hint="Tap EU or US in either chat. The first answer wins, and both cards show it.",
        caller=callers.question,
        script=_question,
        expected=("status: answered", "answer: US", "by: Bo"),
    ),
    Step(
        name="Batch",
        headline="Several questions on one card",
        hint="Pick a format and some tables, then press Continue. "
        "Other… takes an answer in your own words.",
        caller=callers.batch,
        script=_batch,
        expected=(
            "status: answered",
            "answers: {'format': 'Parquet', 'tables': ['Orders', 'Refunds']}",
        ),
    ),
    Step(
        name="Typed reply",
        headline="No buttons, and in Spanish",
        hint="Reply “la segunda, por favor”, “2” or “esta noche”. "
        "A doubtful “quizás la 1 o la 3” leaves it open.",
        caller=callers.typed,
        script=_typed,
        expected=("status: answered", "answer: night"),
    ),
    Step(
        name="Gate",
        headline="Two of three must approve this exact command",
        hint="Press Adjust and ask for 10% of traffic. Then approve the new card as two of "
        "Ana, Bo and Cy. Dee's yes does not count, nor does one person's twice.",
        caller=callers.gate,
        script=_gate,
        expected=("adjust: Bo", "confirm: Ana Cy", "go ahead: ./deploy api 1.4 --traffic 10%"),
    ),
    Step(
        name="Objection",
        headline="An objection pauses a gate, and an approval can be revoked",
        hint="Reply “hold on” as Cy, and press Yes as Ana and Bo. It stays paused until Cy "
        f"presses No objection. You then have {WINDOW} seconds to press Revoke.",
        caller=callers.objection,
        script=_objection,
        expected=(
            *("paused by: Cy", "pause lifted", "approved by: Ana Bo"),
            *("revoked by: Ana", "go ahead: no"),
        ),
    ),
    Step(
        name="Plan",
        headline="A plan goes with the gate, and its result comes back",
        hint="Press Yes as Ana, Bo or Cy. The approval covers the exact bytes of plan.txt, "
        "and both cards then show how it went.",
        caller=callers.plan,
        script=_plan,
        expected=("go ahead: yes", "succeeded: 1 added, 1 changed"),
    ),
    Step(
        name="Skill",
        headline="A skill pauses to ask, then resumes (scripted model)",
        hint="Choose Short or Detailed. The paused run is a row in the database, and your answer "
        "reaches the model as its tool's result. The model here is a script, not an AI.",
        caller=callers.skill,
        command=f'askgate run summarise-topic \\\n    -i topic="{TOPIC}"',
        script=_skill,
        expected=("started: run_", "status: awaiting_input", "status: completed", "A gate holds"),
    ),
)
