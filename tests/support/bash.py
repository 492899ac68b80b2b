"""What bash would run, found by letting it run where there is nothing to run.

The shell is restricted, so it takes no path as a command and writes no file, and its PATH is an
empty folder. Wrappers are functions that treat their arguments as the real ones do.
"""

import re
import shutil
import subprocess

BASH = shutil.which("bash")
_PRELUDE = r"""
exec 3>&1 2>&1 >/dev/null 4>&1
command_not_found_handle() { local IFS=$'\x1f'; printf '\x1e%s\x1e' "$*" >&3; }
program() { (($#)) && command_not_found_handle "$@"; }
launch() { if declare -F -- "$1" >&4; then "$@"; else program "$@"; fi; }
env() (
    while (($#)); do
        case $1 in
            -u) shift ;; -*) ;; *=*) export -- "$1" ;; *) launch "$@"; return ;;
        esac
        shift
    done
)
sudo() { if [[ $* == -s ]]; then sh; else env "$@"; fi; }
nohup() { launch "$@"; }
timeout() { shift; launch "$@"; }
xargs() { local more; read -r -d '' -a more; launch "$@" "${more[@]}"; }
sh() (
    if [[ $1 == -c ]]; then text=$2; shift 2; shift
    elif (($#)); then return
    else IFS= read -r -d '' text; fi
    eval -- "$text"
)
ssh() {
    while [[ $1 == -* ]]; do [[ $1 == -l ]] && shift; shift; done
    if (($# > 1)); then sh -c "${*:2}"; else sh; fi
}
printenv() { echo "${!1}"; }
last() { local line; read -r line; echo "${line: -3}"; }
readarray -d '' -t scripts
set -r
for script in "${scripts[@]}"; do
    (eval -- "$script"; wait) </dev/null
    printf '\x1d' >&3
done
"""


def commands(scripts, folder):
    """For each script, the words of every program that it tried to start."""
    (folder / "empty").mkdir(exist_ok=True)
    (folder / "zap").touch()  # For globs to find.
    done = subprocess.run(
        [BASH, "--norc", "--noprofile", "-c", _PRELUDE],
        input="".join(f"{script}\0" for script in scripts).encode(),
        env={"PATH": str(folder / "empty"), "HOME": "home"},
        cwd=folder,
        stdout=subprocess.PIPE,
        timeout=60,
        check=True,
    )
    *outputs, _ = done.stdout.decode(errors="replace").split("\x1d")
    return [
        [found.split("\x1f") for found in output.split("\x1e")[1::2]]
        + [[path] for path in re.findall(r"line \d+: (.*): restricted: cannot specify", output)]
        for output in outputs
    ]
