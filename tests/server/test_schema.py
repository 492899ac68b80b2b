"""Requests generated from the OpenAPI description, valid and not, never cause a 5xx."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import Server, without_bots


def test_schemathesis_finds_no_server_error(world):
    with Server(without_bots(world)) as server:
        key = server.key(can="ask,audit")
        gate = server.http(key).post("/v1/asks", json={"gate": {"title": "Deploy"}}).json()
        # A real id takes the requests past the 404, and a short wait keeps the long polls brief.
        Path("schemathesis.toml").write_text(
            f'[parameters]\n"path.id" = "{gate["id"]}"\n"query.wait" = 0.001\n'
        )
        checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--seed=1", "--max-examples=10", "--phases=examples,fuzzing", "--no-shrink"]
        command += [f"--checks={checks}", f"--header=Authorization: Bearer {key}"]
        command += ["--suppress-health-check=all", "--generation-database=none"]
        finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "Tested: 24" in finished.stdout, finished.stdout
