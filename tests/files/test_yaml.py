import contextlib

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.files.brawl import Sheet
from wilddie.core import yamltext
from wilddie.core.files import Document, to_yaml, validated
from wilddie.core.validation import trail
from wilddie.errors import BadInput

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
LONG_BOMB = f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]"


@pytest.fixture(params=["as installed", "without libyaml"])
def either_parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr(yamltext, "_LOADER", yaml.BaseLoader)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("No: yes\n1: 2020-01-02\nnull: 1:30", {"No": "yes", "1": "2020-01-02", "null": "1:30"}),
        ("a: [TRUE, ~, +2, 1.5, '3', 007, 1e3]", {"a": [True, None, 2, 1.5, "3", "007", "1e3"]}),
        ("a: [−2, –1]", {"a": [-2, -1]}),
        ("“a”: “Ann”\nb: [‘12’]\nc: “Ace” Jones", {"a": "Ann", "b": ["12"], "c": "“Ace” Jones"}),
        ("a:\n\xa0\xa0b:\xa01\n\t\nc: 2", {"a": {"b": 1}, "c": 2}),
        ("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}", {"a": {"b": 1, "c": 2}, "d": {"b": 1, "c": 3}}),
        ("---\na: 1\n---\na: 2\n---\n", [{"a": 1}, {"a": 2}]),
        ('{\n\t"a": "\\ud83c\\udfb2", "b": 1e3}', {"a": "🎲", "b": 1000}),
        ("{a: 1}", {"a": 1}),
    ],
)
def test_values_mean_what_people_expect(text, data, either_parser):
    assert Document("a.yaml", text).data == data


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is given twice, first on line 1"),
        ("a: 1\nb: !!python/name:len ''", "line 2: YAML tags"),
        ("a: " + "9" * 5000, "line 1: a number has more than 18 digits"),
        ("a: " + "[" * 100_000, "line 1: it is nested more than 40"),
        ("- " * 100_000 + "a", "line 1: it is nested more than 40"),
        ("a: &a [*a]", r"line 1: \*a refers to nothing"),
        ("# nothing", "nothing in it but comments"),
        ("My marine\n\nname: Ann", "line 1: 'My marine' looks like a title"),
        ("My marine\n---\nname: Ann", "line 1: 'My marine' looks like a title"),
        ("```yaml\nname: Ann\n```", "line 1: a ``` fence"),
        ("a:\n\tb: 1", "line 2: the line is indented with a tab"),
        ("a:\n  – one\n  – two", "line 2: a list item begins with"),
        ("a:\n  - one\n  – two", "line 3: a list item begins with"),
        ("a: [“one, two”]", "line 1: curly quotes"),
        ("a: 1\nb: “one: two”", "line 2: curly quotes"),
        ("a: 1\nb: “one # two”", "line 2: curly quotes"),
        ("a: 1\nb: 'open\nc: 2", "line 2: a quote is opened"),
        ("a: 1\nb: [1, 2\nc: 2", "line 2: a . or . is not closed"),
        ("a: 1\nb:2\nc: 3", "line 2: expected `key: value`"),
        ("a:1\nb: 2", "line 1: expected `key: value`"),
        ("a: 1\nb: one: two", "line 2: a colon is out of place"),
        ('a: "foes\\marine.yaml"', "line 1: a backslash"),
        ("a: 1\nb: \x07", "line 2: there is an invisible control code"),
        ("[a]: 1", "line 1: a key must be plain text"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_yaml_names_its_line_and_cause(text, reason, either_parser):
    document = Document("a.yaml", text)
    with pytest.raises(BadInput, match=f"^a.yaml[,:] .*{reason}"):
        _ = document.data
    assert document.mapping == {}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("a.yaml", BOMB, "more than 200,000 values"),
        ("a.yaml", LONG_BOMB, "more than 4,000,000 letters"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", "[" * 50 + "]" * 50, "nested"),
        ("a.json", '{"a": 1,\n"a": 2}', "twice"),
        ("a.json", '{"a": 1e999}', "18 digits"),
        ("a.json", '{"a": ' + "9" * 5000 + "}", "18 digits"),
        ("a.json", '{"a": 1,\n"b": ', "line 2: this is not valid JSON"),
        ("a.json", "{“a”: 1}", "straight quotes"),
        ("a.json", '```json\n{"a": 1}\n```', "line 1: a ``` fence"),
        ("a.json", '{\n// mine\n"a": 1}', "line 2: JSON cannot hold a comment"),
        ("a.json", '{\n"a": 1,\n}', "line 2: a comma follows the last item"),
        ("a.json", '{"a": [1,\n2,\n]}', "line 2: a comma follows the last item"),
        ("a.json", 'For Friday\n\n{"a": 1}', "line 1: 'For Friday' looks like a title"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_hold_for_aliases_and_json(name, text, reason):
    with pytest.raises(BadInput, match=reason):
        _ = Document(name, text).data


SIGNS = st.text("ab1. \n\t:-–“”‘’'\"#[]{},&*!|>?~<\xa0\x85\u200b\x07\ufeff", max_size=8)
TEXTS = SIGNS | st.text() | st.sampled_from(["null", "tRue", "–2", "<<", "9" * 30, "1.0"])
LEAVES = TEXTS | st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9)
DATA = st.recursive(LEAVES, lambda s: st.lists(s) | st.dictionaries(TEXTS, s), max_leaves=8)


@given(st.dictionaries(TEXTS, DATA, max_size=3))
def test_written_yaml_reads_back_the_same(data):
    assert Document("a.yaml", to_yaml(data)).data == data


@given(st.lists(SIGNS).map("".join))
def test_any_text_gives_data_or_a_one_line_reason(text):
    with contextlib.suppress(BadInput):
        _ = Document("a.yaml", text).data
    assert isinstance(Document("a.yaml", text).mapping, dict)


def read(text, name="a.yaml"):
    document = Document(name, text)
    return validated(Sheet, document.data, document).plain()


def test_an_optional_key_may_be_left_blank():
    assert read("name: Ann\nmight: 3\nmoves:\nLeft handed:") == {"name": "Ann", "might": 3}


def test_numbers_may_be_in_quotes():
    assert read("format: '1'\nname: Ann\nmight: '3'") == {"name": "Ann", "might": 3}


def test_keys_and_fixed_words_are_matched_loosely():
    text = "NAME: Ann\nMight: 3\nLeft Handed: yes\nmoves:\n- {Power: 1, tags: [Two Hands]}"
    moves = [{"power": 1, "tags": ["two-hands"]}]
    assert read(text) == {"name": "Ann", "might": 3, "left_handed": True, "moves": moves}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name: A\nmihgt: 3", "line 2, mihgt: 'mihgt' is not a known key. Did you mean might?"),
        ("name: A", "might is missing"),
        ("name: A\nMight: lots", "line 2, might: it must be a whole number, not 'lots'"),
        ("name: A\nmight: true", "line 2, might: it must be a number, not true"),
        ("name: A\nmight:", "line 2, might: it must be a whole number, not a blank"),
        ("name: A\nmight: 1\nMight: 2", "line 3, Might: might is given twice"),
        ("name: A\nmight: 1\nmoves:\n- power: 1\n- tags: []", "line 5, moves > item 2: power is"),
        ("name: A\nmight: 1\nmoves:\n- power: 1\n  tags: [lod]", "not allowed here. Did you mean"),
        ("name: A\nmight: 1\nmoves:\n- {powr: 1}", "Did you mean power?"),
        ("name: A\nmight: 1\nmoves: [{power: 10000}]", "less than or equal to 9999, not 10000"),
        ('{"name": "A",\n"might": []}', "line 2, might: it must be a whole number, not a list"),
        ("just words", "it must be keys and values"),
    ],
)
def test_data_that_does_not_fit_is_placed_and_explained(text, reason):
    with pytest.raises(BadInput) as caught:
        read(text)
    assert str(caught.value).startswith("a.yaml")
    assert reason in str(caught.value)


def test_a_key_with_a_line_end_in_it_is_placed_on_one_line():
    assert trail(("attributes", "mi\nnd", 0)) == "attributes > mi nd > item 1"
