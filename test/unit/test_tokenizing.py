"""SentencePiece gives the parser what the tokenizer that it was trained with does."""

import numpy as np
import pytest
import tokenizers

from ceaa_agent.learning.tokenizing import HubTokenizer, load_tokenizer
from ceaa_agent.nlu.tokens import MAX_TURN_TOKENS, tokenize
from ceaa_agent.slm.catalogue import fetch_bases, parser_base


@pytest.fixture(scope="module")
def small():
    fetch_bases(print)
    return load_tokenizer(parser_base().parent)


def test_both_tokenizers_give_the_same_tokens_and_words(small):
    file = parser_base().with_name("tokenizer.json")
    whole = HubTokenizer(tokenizers.Tokenizer.from_file(str(file)))
    assert not isinstance(small, HubTokenizer)
    for text in [
        *("", " ", "  Fetch the wörld's ½ ｆｕｌｌ jug , now\n\nplease\t", "去厨房，然后拍照。"),
        *("\ufeff¿Dónde está?", "ok 🫠🫠 then", "onwards " * 300),
    ]:
        own, other = (tokenize(one, text, "the last turn", "Done.") for one in (small, whole))
        assert (own.ids, own.words) == (other.ids, other.words), text
        assert np.array_equal(own.pooling, other.pooling) and own.turn_length <= MAX_TURN_TOKENS


def test_a_special_token_in_a_text_stays_text(small):
    start, *inner, end = small.encode("a <s> b </s>").ids
    assert not {start, end} & set(inner)
