"""The code that asks. The tour shows each function's body as it is here, so lines are short."""

# fmt: off
from collections.abc import Callable

from askgate.core.runs.values import RunRequest
from askgate.demo.model import TOPIC
from askgate.demo.release import PLAN, apply, until_window
from askgate.demo.shares import share_in
from askgate.demo.stage import Stage

Print = Callable[..., None]
UNCLEAR = "I did not understand, so nothing has changed. Adjust with one share, such as 25%."


def question(team: Stage, print: Print) -> None:
    ask = team.ask(
        "Where should the export run?",
        options=["EU", "US"],
    )
    print("status:", ask.status)
    print("answer:", ask.answer)
    print("by:", *ask.answered_by)


def batch(team: Stage, print: Print) -> None:
    ask = team.ask(questions=[
        {"key": "format",
         "text": "Which format?",
         "options": ["CSV", "Parquet"],
         "allow_free_text": True},
        {"key": "tables",
         "text": "Which tables?",
         "options": ["Orders", "Refunds", "Users"],
         "multi_select": True},
    ])
    print("status:", ask.status)
    print("answers:", ask.answers)


def typed(team: Stage, print: Print) -> None:
    ask = team.ask(
        "¿Cuándo migramos la base de datos?",
        options=[
            {"value": "now", "label": "Ahora"},
            {"value": "night", "label": "Esta noche"},
            {"value": "sat", "label": "El sábado"},
        ],
        language="es", style="text",
    )
    print("status:", ask.status)
    print("answer:", ask.answer)


def gate(team: Stage, print: Print) -> None:
    share, earlier, note = "100%", None, None
    while True:
        cmd = f"./deploy api 1.4 --traffic {share}"
        ask = team.gate(
            "Deploy api 1.4", action=cmd, context=note,
            route="deploys", supersedes=earlier)
        print(f"{ask.decision}:", *ask.answered_by)
        if ask.decision != "adjust":
            break
        earlier, note = ask.id, None
        if wanted := share_in(ask.comment):
            share = wanted
        else:
            print(note := UNCLEAR)
    print("go ahead:", cmd if ask else "no")


def objection(team: Stage, print: Print) -> None:
    ask = team.gate(
        "Drop the old orders table",
        action="DROP TABLE orders_2019;",
        route="deploys", wait=False)
    for news in until_window(team, ask):
        print(news)
    ask = team.wait(ask.id)  # Redeems, if it may.
    if ask.revoked_by:
        print("revoked by:", ask.revoked_by)
    print("go ahead:", "yes" if ask else "no")


def plan(team: Stage, print: Print) -> None:
    ask = team.gate(
        "Grow the orders database",
        action="terraform apply", route="infra",
        attachments=[("plan.txt", PLAN)])
    print("go ahead:", "yes" if ask else "no")
    if ask:
        team.result(ask.id, "running")
        done = apply(PLAN)
        team.result(ask.id, "succeeded", detail=done)
        print("succeeded:", done)


def skill(team: Stage, print: Print) -> None:
    """Shown as the command that does the same."""
    runs = team.client.runs
    run = runs.start(RunRequest(skill="summarise-topic", inputs={"topic": TOPIC}))
    print("started:", run.id, "on a scripted model")
    while not run.status.ended:
        if run.ask_id:
            print("status:", run.status)
        run = runs.wait(run.id)
    print("status:", run.status)
    if result := run.outputs.get("summary") or run.detail:
        print(result)
