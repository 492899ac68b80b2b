"""What is mutated, and the tests that may kill it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

AREAS = {
    "rules": sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("core/rules/*.py")),
    "keys": ["core/engine/keys.py", "src/askgate/server/access.py"],
    "tokens": ["core/engine/tokens.py", "core/engine/issuers.py"],
    "console": [
        "core/engine/sign_ins.py",
        "src/askgate/console/door.py",
        "src/askgate/console/visit.py",
        "src/askgate/console/app.py:_signed_in,_sign_in,_check_form",
        "src/askgate/console/asks.py:_find",
        "src/askgate/console/lists.py:_require_auditor",
    ],
    "rights": [
        "core/model/callers.py:can,require",
        "core/model/config.py:takes_gates",
        "core/model/groups.py:covers,is_trusted",
        "core/model/policy.py:covers",
        "core/model/records.py:who,is_at_a_screen,chat_account,is_,approved,is_unspent,"
        "takes_replies,went_to_chat,is_live,rule,is_overdue",
        "core/engine/asking.py:relay,cancel,revoke,_as_owner,_require_owner,redeem",
        "core/engine/base.py:_REVOKED,_revoked_keys",
        "core/engine/feed.py:list_events",
        "core/engine/files.py:attach,fetch",
        "core/engine/queries.py:owns,as_person,may_see,get,list_asks",
        "core/engine/replying.py:reply,_sender",
        "core/overview/history.py:_own,_within,search",
        "core/overview/waiting.py:is_for,inbox",
        "src/askgate/clients/local_runs.py:_require",
    ],
}

_CONTRACT = """file_answers follow_ups forms gates gates_in_dms live_groups objections offers order
pending policy questions reasons renaming results standing taking_back typed_answers typed_replies
what_was_seen"""
PURE = "tests/core/rules"
TESTS = [PURE, "tests/rights"]
WITH_BOTS = [
    "tests/core/engine",
    *(f"tests/contract/test_{name}.py" for name in _CONTRACT.split()),
    *(f"tests/clients/test_{name}.py" for name in ("listing", "results", "withdrawing")),
    *(f"tests/console/test_{name}.py" for name in ("deciding", "seeing", "signing_in", "slips")),
    *(f"tests/server/test_{name}.py" for name in ("files", "http", "identities", "key_lifetimes")),
]
# Each of these takes seconds, which is too long to spend on each of thousands of mutants.
TOO_SLOW = "postgres or no_order_of_events or test_orders.py or write_lock or rosters.py"
# These load what each fork would otherwise load again.
WARM_UP = (
    "tests/rights/test_keys.py::test_secrets",
    "tests/rights/test_keys.py::test_a_token_counts",
    "tests/rights/test_sign_ins.py::test_pages",
    "tests/contract/test_taking_back.py::test_an_approval_is_revoked",
    "tests/console/test_seeing.py::test_one_person",
)
