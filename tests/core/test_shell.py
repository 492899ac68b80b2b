"""A mask cannot hide a command: bash runs the same for the card's text as for the true one."""

import re
import shlex

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from askgate.core.parsing.shell import mask_action
from askgate.core.secrets import MASK
from tests.support import released_masks
from tests.support.bash import BASH, commands

needs_bash = pytest.mark.skipif(not BASH, reason="bash is the oracle")
TOKEN = "ghp_" + "zap" * 8

# In each template, § is what goes inside it.
SHAPES = [
    *("Authorization: Bearer §", "Authorization:Bearer §", "'Authorization:Bearer §'"),
    *("'Authorization: Bearer §'", "authorization='token §'", "''Authorization:Bearer §''"),
    *("x://app:§@db", "DB=x://app:§@db", "PGPASSWORD=§", "PGPASSWORD='§'", 'PGPASSWORD="§"'),
    *("ALTER USER a PASSWORD '§'", "\"ALTER USER a PASSWORD '§'\"", "ALTER USER ssh PASSWORD '§'"),
    *(f"{prefix}{'a' * 24}§" for prefix in ("ghp_", "T=ghp_", "xoxb-", "whsec_")),
    *(f"aws_secret_access_key{sign}{'a' * 34}§" for sign in ("=", "= ", " = ", ": ")),
]
VALUES = ["zapzap"] * 6 + [f"zapzap{joint}zap" for joint in (*",=:/ ;'\"#!~*", "--", ",zap,")]
VALUES += ["~", "zapzap=", "zapzap!"]
PLACES = [
    *("§", "§ one", "run §", "run § one", "run -H § one", "A=§ one", "A=1 § one", "A='x '§ one"),
    *("{env,§} one", "run {one,§}", "{§,one}", "[§]ap one", "run [§]ap", "~§", "\\§", "run\\ §"),
    *("run \\\n§", "A=1 \\\n § one", "<zap § one", "2>&1 §", "A=(x y) §", "a[x y]=1 §", "./§"),
    *("export §; run", "set -- §; $3", "§; $PGPASSWORD", "§; ${T: -3}", "§; IFS=_; $T"),
    *("N=PGPASS; §; N+=WORD; ${!N}", "§; printenv PGPASSWORD | sh", "echo § | last | sh"),
    *("$(echo § | last)", "`echo § | last`", "echo § | xargs env", "echo § | sudo -s"),
    *("read a b c <<<'§'; $c", "$E § one", "{env,} § one", "echo § | last | {sh,}"),
    f"run <<§\n{TOKEN}\nrun two\n§\nrun three",
]
LAYERS = [
    *("env §", "env -u §", "env A=1 §", "sudo §", "sudo -u root §", "sudo -E §", "nohup §"),
    *("timeout 5 §", "command §", "time §", "! §", "xargs §", "eval §", "sh -c §", "sh -c § name"),
    *("ssh host §", "ssh §", "ssh -l §", "ssh -l me host §", "trap § EXIT", "sh <<<§", "run §"),
    *("run; §", "run && §", "run | §", "run\n§", "§; run", "(§)", "{ §; }", "if §; then run; fi"),
    *("for x in 1; do §; done", "case a in a) §;; esac", "f() { §; }; f", "function f { §; }; f"),
    *("if { run; } then §; fi", "if [[ a ]] then §; fi", "set a; for x do §; done", "A=1 §"),
    *("run $(§)", 'run "$(§)"', "run `§`", "run <(§)", "run ${E:-$(§)}", "echo § | ssh host"),
    *("run # it's\n§", "run #§", "run a#b; §", "run \\'; §", "run $'\\''; §", 'run "\\""; §'),
    *("sh <<E\n§\nE", "run <<E\n§\nE", "run <<E\n$(§)\nE", "run <<'E'\nit's\nE\n§"),
    *("run <<-E\n\t'\n\tE\n§", "((1<<2))\n§", "S=';'; eval run $S §", "eval run {a,\\;} §"),
]
QUOTING = [str, str, str, shlex.quote, "'{}'".format, '"{}"'.format]


def script(value, shape, place, layers):
    text = place.replace("§", shape.replace("§", value))
    for layer, quote in layers:
        text = layer.replace("§", quote(text))
    return text


pick = st.sampled_from
layers = st.lists(st.tuples(pick(LAYERS), pick(QUOTING)), max_size=3)
places = pick(PLACES) | pick(["§", "§ one", "run § one"])
scripts = st.builds(script, pick(VALUES), pick(SHAPES), places, layers)


def same(shown, true):
    """The same program, and the same arguments but for a part of each."""
    patterns = (".+".join(map(re.escape, re.split("•+", word))) for word in shown)
    alike = len(shown) == len(true) and all(map(re.fullmatch, patterns, true))
    return alike and shown[0] == true[0]


def misleading(masker, texts, folder):
    texts = [text for text in dict.fromkeys(texts) if masker(text) != text]
    runs = commands([*texts, *map(masker, texts)], folder)
    return [
        text
        for text, true, shown in zip(texts, runs[: len(texts)], runs[len(texts) :], strict=True)
        if len(true) != len(shown) or not all(any(same(s, t) for s in shown) for t in true)
    ]


def search(masker, folder):
    @settings(
        derandomize=True,
        deadline=None,
        max_examples=20,
        phases=[Phase.generate],  # The failure names its scripts, and shrinking a batch is slow.
        suppress_health_check=list(HealthCheck),
    )
    @given(st.lists(scripts, min_size=60, max_size=60, unique=True))
    def check(texts):
        assert misleading(masker, texts, folder) == []

    check()


@needs_bash
def test_bash_runs_what_the_card_shows(tmp_path):
    search(mask_action, tmp_path)


@needs_bash
def test_the_search_finds_what_the_released_masks_hid(tmp_path):
    with pytest.raises(AssertionError, match="zap"):
        search(released_masks.mask, tmp_path)


@needs_bash
def test_each_place_and_wrapper_alone(tmp_path):
    """Chance need not reach them all."""
    texts = [script("zapzap", shape, place, []) for place in PLACES for shape in SHAPES[::3]]
    texts += [layer.replace("§", quote(TOKEN)) for layer in LAYERS for quote in QUOTING]
    assert misleading(mask_action, texts, tmp_path) == []


@needs_bash
@pytest.mark.parametrize(
    "action",
    [
        "AUTH=Authorization:Bearer unlink notes.txt",
        "{env,DB=postgres://app:pw,rm,-f,notes.txt,x@db} migrate",
        "A=''Authorization:Bearer unlink'' notes.txt",
        "env x://a:b=c@d unlink notes.txt",
        f"aws_secret_access_key= {'a' * 40} notes.txt",
        f"T={TOKEN}; ${{T: -3}} notes.txt",
        f"[{TOKEN}]ap notes.txt",
        f"sudo -u root {TOKEN}",
        f"nohup env A=1 {TOKEN}",
        f"time 'A={TOKEN}'",
        "eval A=(x y) authorization='token unlink notes.txt'",
        f"ssh host 'cd x; {TOKEN}'",
        f"run <<{TOKEN}a\n{TOKEN}b\nrun two\n{TOKEN}a",
    ],
)
def test_a_value_that_decides_what_runs_is_shown(action, tmp_path):
    assert misleading(released_masks.mask, [action], tmp_path) == [action]
    assert mask_action(action) == action


@pytest.mark.parametrize(
    "action",
    [
        "rm Authorization: Bearer notes.txt",
        f"docker exec web sh -c {TOKEN}",
        f"alias go={TOKEN}",
        f"echo {TOKEN} | bash -s one",
        f"echo {TOKEN} | source /dev/stdin",
        f"env -S 'nice {TOKEN}'",
        f"let 'a[$({TOKEN})]'",
        "eval " * 50 + f"run {TOKEN}",
    ],
)
def test_what_the_oracle_cannot_see_is_shown_too(action):
    assert mask_action(action) == action


@pytest.mark.parametrize(
    "template",
    [
        "curl -H 'Authorization: Bearer §' https://x.example/$(git rev-parse HEAD)?a=1 | jq .",
        'curl \\\n  -H "Authorization:Bearer §" \\\n  -d \'{"a":1,"b":2}\' "${URL}/x"',
        "PGPASSWORD=§ psql -h db -c 'select 1'",
        "export PGPASSWORD='§'  # it's prod\npg_dump app > \"$OUT\"",
        "env PGPASSWORD=§ psql",
        "time PGPASSWORD=§ psql",
        "sudo -u app PGPASSWORD=§ psql",
        "docker run -e PGPASSWORD=§ postgres",
        "ssh -p 22 db 'PGPASSWORD=§ pg_dump app' | gzip > app.gz",
        "bash -c 'curl -H \"Authorization: Bearer §\" x | jq .'",
        "timeout 60 git clone https://me:§@x.example/a.git",
        "sudo -u postgres psql -c \"ALTER USER app WITH PASSWORD '§'\"",
        "psql <<EOF\nALTER ROLE app PASSWORD '§';\nEOF",
        "CREATE ROLE app LOGIN PASSWORD '§'; DROP TABLE users;",
        "echo ghp_§ | gh auth login --with-token",
        "source venv/bin/activate && TOKEN=ghp_§ ./deploy.sh | tee log",
        'if [ -f x ]; then T=ghp_§; curl -H "X: $T" x; fi',
        'Bash in "/srv"\ndescription: "It\'s a check"\ncommand:\nPGPASSWORD=§ psql',
        'deploy(token="ghp_§", headers={"Authorization": "Bearer §"})',
        '{"authorization": "basic §"}',
        "db:\n  url: postgres://app:§@db/prod\n  Authorization: Bearer §",
    ],
)
def test_everyday_actions_keep_their_secrets(template):
    assert mask_action(template.replace("§", "Zq7" * 12)) == template.replace("§", MASK)
