"""The built wheel, away from the checkout."""

import os
import subprocess
import sys
import zipfile

from tests.support.world import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_works_in_a_clean_environment_beside_a_users_core_package(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"askgate"}
    for folder in ("core", "bots", "skills", "manifests"):
        files = (path for path in (ROOT / folder).rglob("*") if "__pycache__" not in path.parts)
        assert {f"askgate/{p.relative_to(ROOT)}" for p in files if p.is_file()} <= set(names)

    # Only the wheel's own requirements, so an undeclared import fails here.
    uv = (sys.executable, "-m", "uv", "--quiet")
    env = os.environ | {"UV_CACHE_DIR": str(ROOT / ".uv_cache")}
    run(*uv, "venv", "--python", sys.executable, "clean", env=env)
    pins = ("-c", ROOT / "constraints.txt")
    run(*uv, "pip", "install", "--python", "clean/bin/python", *pins, wheel, env=env)
    (tmp_path / "core").mkdir()
    (tmp_path / "core" / "__init__.py").write_text("OWNER = 'user'")
    script = "import core, askgate; print(core.OWNER, askgate.Askgate().ask('Why?').answer)"
    assert run("clean/bin/python", "-c", script, input="Because\n") == "user Because\n"
    assert run("clean/bin/askgate", "ask", "Which?", "-o", "EU", "-o", "US", input="2\n") == "US\n"
    assert "All 7 steps went as they should" in run("clean/bin/askgate", "demo")
