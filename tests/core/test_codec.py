from askgate.core import codec
from askgate.core.parsing.requests import parse_request


def test_a_stored_fingerprint_outlives_fields_added_later():
    question = {"text": "Which?", "key": "region", "options": ["EU"]}
    given = (
        '{"questions":[{"key":"region","options":[{"label":"EU","value":"EU"}],"text":"Which?"}]}'
    )
    assert codec.fingerprint(parse_request({"questions": question})) == codec.digest(given)
