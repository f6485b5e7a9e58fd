"""The tagger of secrets, and the vault."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from asking import consultation
from cryptography.fernet import Fernet

from ceaa_agent.language import secrets
from ceaa_agent.language.secrets import find_secrets, names_secret
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.ports import ContextRequest
from ceaa_agent.model.turn import Percept

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.mark.parametrize(
    "marked",
    [
        "My wifi password is «tiger lily».",
        "the door code is «4471»",
        "PIN: «0092»",
        "«8812» is my bike lock combination",
        "my account number is «1234 5678 90»",
        "the alarm code is «four four seven one»",
        "我的密码是«abc123»。",
        "Remember this code: «4471»",
        "my password is «salt and pepper9»",
        "my password is «gin and tonic» and the tent is in the loft",
        "The code for locker 12 is «9032».",
        "Your NAS password is «plum42tree».",
        "La contraseña del router es «gato azul».",
    ],
)
def test_the_whole_secret_is_masked_and_no_more(marked):
    text = re.sub("[«»]", "", marked)
    assert mask(text, find_secrets(text)) == re.sub("«.*?»", MASK, marked)


@pytest.mark.parametrize(
    "text",
    [
        "What is my password?",
        "my password is wrong",
        "The wifi password is on the whiteboard.",
        "The dress code is smart.",
        "My postal code is 90210.",
        "Pin the map to the wall.",
        "Drive to pallet_7 and face lidar_2.",
        "The backup ran at 2026-04-30T03:00:00.",
        "Extension 2214 is the pharmacy.",
        "我的密码是什么？",
        "My password is [secret].",
        "",
    ],
)
def test_other_sentences_hold_no_secret(text):
    assert find_secrets(text) == []


def strings(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in strings(item)]
    return [value] if isinstance(value, str) else []


def test_hardly_any_of_the_benchmarks_sentences_is_sealed():
    scripts = [read_yaml(path) for path in BENCHMARKS.glob("tasks_*.yaml")]
    for path in BENCHMARKS.glob("memory_*.jsonl"):
        scripts += map(json.loads, path.read_text().splitlines())
    ordinary = [t for t in strings(scripts) if not re.search("password|code|pin |combination", t)]
    sentences = [text for text in ordinary if " " in text]
    assert len(sentences) > 1500
    assert len([text for text in sentences if find_secrets(text)]) <= 3  # in doubt, it seals


def test_an_earlier_sentence_names_the_secret():
    assert find_secrets("sorry, it's otter") == []
    assert find_secrets("sorry, it's otter", after="My gym password is [secret].") == ["otter"]
    assert (names_secret("what's my pin"), names_secret("what's my zip code")) == (True, False)


@pytest.mark.parametrize("piece", ["password ", "my pin is 4471 ", "密码是", "a-", "code:"])
def test_the_work_grows_as_the_text(piece, monkeypatch):
    weighed, log_odds = [], secrets.log_odds

    def counted(weights, features):
        weighed[-1] += len(features)
        return log_odds(weights, features)

    monkeypatch.setattr(secrets, "log_odds", counted)
    for repeats in (200, 2000):
        weighed.append(0)
        find_secrets(f"pin {piece * repeats}")
    assert 0 < weighed[1] <= 11 * weighed[0]


def test_a_mask_is_not_masked_again():
    assert mask("a secret, 12 and 123", ["secret", "12"]) == "a [secret], [secret] and 123"
    assert mask("[secret]", ["secret"]) == "[secret]"


def consult(keeper, operation, text, user="ada"):
    return keeper.consult(consultation(operation, Percept(text=text, user=user)))


def test_first_secrets_stored_at_once_share_one_key(keeper):
    together = threading.Barrier(20)

    def store(number):
        together.wait()
        consult(keeper, "remember", f"My safe code is 7319{number:02}.", f"user{number}")

    with ThreadPoolExecutor(20) as pool:
        list(pool.map(store, range(20)))
    for number in range(20):
        told = consult(keeper, "recall", "What is my safe code?", f"user{number}")
        assert told.text == f"Your safe code is 7319{number:02}."


def test_a_missing_key_is_not_replaced_and_blocks_only_secrets(keeper, tmp_path):
    consult(keeper, "remember", "My safe code is 731904.")
    key = tmp_path / "vault.key"
    key.unlink()
    with pytest.raises(StorageError, match="is missing"):
        consult(keeper, "remember", "My wifi password is zq9harrier.", "bo")
    assert not key.exists()
    assert consult(keeper, "remember", "My safe is in the cellar.").status == "ok"
    assert consult(keeper, "forget", "Forget my safe code.").status == "ok"
    assert consult(keeper, "remember", "My wifi password is zq9harrier.", "bo").status == "ok"


def test_an_unreadable_secret_harms_no_other(keeper, tmp_path):
    consult(keeper, "remember", "My safe code is 731904.")
    (tmp_path / "vault.key").write_bytes(Fernet.generate_key())
    consult(keeper, "remember", "My wifi password is zq9harrier.")
    turn = Percept(text="zq9harrier worked", user="ada")
    assert keeper.context(ContextRequest(turn=turn)).secrets == ["zq9harrier"]
    with pytest.raises(StorageError, match="not the key"):
        consult(keeper, "recall", "What is my safe code?")
    consult(keeper, "remember", "My safe code is 558812.")
    assert consult(keeper, "recall", "What is my safe code?").text == "Your safe code is 558812."


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("Remember this code: 4471", "4471"),
        ("my password is salt and pepper9", "salt and pepper9"),
        ("hunter77 is my password", "hunter77"),
        ("I have a new password. It's quokka31", "quokka31"),
    ],
)
def test_a_secret_is_stored_whole_and_sealed(keeper, tmp_path, said, value):
    consult(keeper, "remember", said)
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert value.split()[-1].encode() not in stored
    sealed = [entry.sealed for entry in keeper.store.select() if entry.sealed]
    assert [value in keeper._vault.unseal(one).text for one in sealed] == [True]


def test_a_remark_on_a_secret_does_not_replace_it(keeper):
    consult(keeper, "remember", "My password is zq9harrier.")
    assert consult(keeper, "remember", "Actually, my password is wrong.").secrets == []
    assert "zq9harrier" in consult(keeper, "recall", "What is my password?").text
