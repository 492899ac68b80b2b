"""The action on a runner whose Python finds libpython only through LD_LIBRARY_PATH."""

import os
import subprocess

from tests.manifests.test_github_action import ACTION, FOLDER

# Fails as the loader would. As `-m venv`, it copies itself to be the new python and pip.
PYTHON = """#!/bin/sh
[ -e "${LD_LIBRARY_PATH%%:*}/libpython.so" ] || exit 127
if [ "$3" = venv ]; then mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; cp "$0" "$4/bin/pip"; fi
echo "${LD_LIBRARY_PATH#*:}"
"""


def test_each_step_finds_libpython_and_keeps_the_jobs_own_libraries(tmp_path):
    python, library = tmp_path / "tool cache/bin/python", tmp_path / "tool cache/lib/libpython.so"
    for path in (python, library):
        path.parent.mkdir(parents=True)
        path.write_text(PYTHON)
    python.chmod(0o755)
    env = {"PYTHON": python, "RUNNER_TEMP": tmp_path, "GITHUB_ACTION_PATH": FOLDER}
    env |= {"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": "/own"}
    for step in ACTION["runs"]["steps"][1:] * 2:  # A job may use the action twice.
        printed = subprocess.check_output(["bash", "-e", "-c", step["run"]], env=env, text=True)
        assert set(printed.split()) == {"/own"}
