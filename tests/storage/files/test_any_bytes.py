"""Whatever a file holds, its reader gives a result or a `ContentError` of one printable line."""

import json
from functools import partial
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.rivals.thinking import finish
from game.scenes.catalogue import GAMES
from game.storage import ContentError, Profile
from game.storage.carrying import layout
from game.storage.carrying.bundle import Bundle
from game.storage.carrying.exporter import files_of
from game.storage.carrying.importer import Importer
from game.storage.carrying.survey import lines_of_records
from game.storage.content.cubes import parse_cubes
from game.storage.content.grids import parse_grid
from game.storage.content.kinds import parse_content
from game.storage.files.codec import parse_json
from game.storage.matches.match_file import parse_match
from game.storage.text import decode
from game.words import ENGLISH_WORDS

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
READERS = {
    "content": partial(parse_content, file_name="mine.txt"),
    "cubes": parse_cubes,
    "grid": parse_grid,
    "settings": layout.read_settings,
    "records": lambda text: [
        layout.read_result(parse_json(x)) for x in lines_of_records(text.encode())
    ],
    "match": parse_match,
}
STORED = [
    ("settings", FIXTURES / "settings.json"),
    ("records", FIXTURES / "records.jsonl"),
    *(("match", path) for path in sorted(FIXTURES.glob("*finished/*"))),
]
PIECES = [*"aZé \t\n,;:#.\"'-1[]=", "allow", "refuse:", "abcdef", "cat", "Two words"]
ODD_VALUES = st.sampled_from([None, True, -1, 0, 1, 2, 12, 10**30, 0.5, "", "a", "x\n", [], {}])


def survives(reader, data):
    try:
        return READERS[reader](decode(data)) is not None
    except ContentError as error:
        return str(error).isprintable() and 0 < len(str(error)) < 400


@pytest.mark.parametrize("reader", READERS)
@settings(max_examples=100)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode))
@example(b"[" * 50_000)
@example(b'{"format":' + b"9" * 50_000 + b"}")
def test_any_bytes(reader, data):
    assert survives(reader, data)


def places(node):
    """Every (container, key) in some JSON data."""
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize(("reader", "path"), STORED, ids=[path.stem for _, path in STORED])
@given(st.integers(0, 10**6), ODD_VALUES)
def test_a_real_file_with_any_one_value_changed(reader, path, where, value):
    text = path.read_text()
    lines = [json.loads(line) for line in (text.splitlines() if reader != "settings" else [text])]
    everywhere = list(places(lines))
    node, key = everywhere[where % len(everywhere)]
    node[key] = value
    assert survives(reader, "\n".join(map(json.dumps, lines)).encode())


@pytest.mark.parametrize(
    "name", ["records.jsonl", "people.json", "settings.json", "finished/bandada-stop.jsonl"]
)
@settings(max_examples=60)
@given(st.integers(0, 10**6), ODD_VALUES | st.sampled_from([99, 2**53, "\ud800", "9999-12-31"]))
def test_an_import_with_any_one_value_changed_can_be_shown_and_exported(name, where, value):
    text = (FIXTURES.parent / "format-3" / "export" / name).read_text()
    lines = [json.loads(line) for line in (text.splitlines() if name[-1] == "l" else [text])]
    everywhere = list(places(lines if name == "records.jsonl" else lines[:1]))
    node, key = everywhere[where % len(everywhere)]
    if node is not lines:
        node[key] = value
    bundle, profile = Bundle(Path("elsewhere"), [name]), Profile.temporary()
    bundle.read = lambda *_: "\n".join(map(json.dumps, lines)).encode()
    report = finish(Importer(profile, bundle).run())
    app = SimpleNamespace(profile=profile, word_language=ENGLISH_WORDS)
    for person, game in product(profile.people.all(), GAMES):
        assert game.screens().bests(app, person).label
        assert all(feat.earned <= feat.out_of for feat in game.screens().feats(app, person))
    files = dict(item for item in files_of(profile) if isinstance(item, tuple))
    assert files["records.jsonl"].count(b"\n") == 1 + len(report.matches)
