"""One cycle is a durable ask, a reply, and the caller holding the answer."""

import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, TypedDict

from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from askgate import Askgate
from benchmarks.speed.rounds import Result, interleave, ratio, timed, write_config
from tests.support.postgres import Cluster

CYCLES = 150
_JOBS = count()


class State(TypedDict):
    answer: str


def _new_question() -> str:
    """So that nothing which is cached for one cycle helps the next."""
    return f"Which region for job {next(_JOBS)}?"


def askgate_cycle(team: Askgate) -> Callable[[], float]:
    def cycle() -> None:
        ask = team.ask(_new_question(), options=["EU", "US"], wait=False)
        team.reply(ask.id, text="2")
        assert team.wait(ask.id).answer == "US"

    return timed(cycle, CYCLES)


def langgraph_cycle(saver: Any, **options: Any) -> Callable[[], float]:
    builder = StateGraph(State)
    question = {"text": "Which region?", "options": ["EU", "US"]}
    builder.add_node("ask", lambda state: {"answer": interrupt(question)})
    graph = builder.add_edge(START, "ask").compile(checkpointer=saver)

    def cycle() -> None:
        thread = {"configurable": {"thread_id": uuid.uuid4().hex}}
        graph.invoke({"answer": ""}, thread, **options)
        assert graph.invoke(Command(resume="US"), thread, **options)["answer"] == "US"

    return timed(cycle, CYCLES)


def _compare(name: str, config: Path, saver: Any, least: float) -> Iterator[Result]:
    with Askgate(config) as team:
        times = interleave(
            askgate=askgate_cycle(team),
            default=langgraph_cycle(saver),
            on_exit=langgraph_cycle(saver, durability="exit"),
        )
    measure = f"Cycles a second on {name}, over LangGraph's"
    yield ratio(measure, times["default"], times["askgate"], least=least)
    yield ratio(f'{measure} with durability="exit"', times["on_exit"], times["askgate"])


def on_sqlite(folder: Path, cluster: Cluster) -> Iterator[Result]:
    with closing(sqlite3.connect(folder / "peer.db", check_same_thread=False)) as connection:
        yield from _compare("SQLite", write_config(folder, "cycles"), SqliteSaver(connection), 5)


def on_postgres(folder: Path, cluster: Cluster) -> Iterator[Result]:
    with PostgresSaver.from_conn_string(cluster.new_database()) as saver:
        saver.setup()
        config = write_config(folder, "postgres", cluster.new_database())
        yield from _compare("PostgreSQL", config, saver, 3)
