"""The parser: a low-rank update of a hub encoder, its heads, and the slot head of an agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from ceaa_agent.learning.tokenizing import HubTokenizer, Tokenizer
from ceaa_agent.nlu.tokens import KEY_NORM, slot_texts
from training import labels
from training.episodes import Episode, Packed
from training.examples import Slot

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WINDOW = 192  # the width of the layer that reads a word between its neighbours
NOT_AN_EXAMPLE = 1e4  # a ridge so large that the row teaches nothing


@dataclass
class Scores:
    """Logits. Slots have one set from descriptions alone, and one with examples."""

    words: Tensor
    begins_clause: Tensor
    roles: Tensor
    parts: Tensor
    acts: Tensor
    features: Tensor
    slots: tuple[Tensor, Tensor] | None  # for the words whose clause has a route


class Ridge(nn.Module):
    """Kernel ridge regression on what the prior gets wrong about an agent's examples."""

    def __init__(self) -> None:
        super().__init__()
        self.log_ridge = nn.Parameter(torch.tensor(-2.0))
        self.log_sharpness = nn.Parameter(torch.tensor(0.7))
        self.log_weight = nn.Parameter(torch.tensor(2.0))

    def forward(
        self, states: Tensor, residuals: Tensor, turn: Tensor, is_example: Tensor
    ) -> Tensor:
        """What the examples add to each row's logits, with its own turn left out."""
        kernel = self.kernel(states)
        ridge = torch.where(is_example, self.log_ridge.exp(), NOT_AN_EXAMPLE)
        inverse = torch.linalg.inv(kernel + ridge.diag())
        targets = residuals.double()
        errors = torch.linalg.solve(inverse * (turn[:, None] == turn), inverse @ targets)
        return self.log_weight.exp() * (targets - errors).float()

    def kernel(self, states: Tensor) -> Tensor:
        unit = functional.normalize(states, dim=1).double()
        return torch.exp(self.log_sharpness.exp() * (unit @ unit.T - 1))


class Parser(nn.Module):
    """ceaa_agent/nlu/parser.py has the same forward pass, in NumPy."""

    def __init__(self, base: str, rank: int, *, bfloat16: bool = False) -> None:
        super().__init__()
        self.tokenizer = HubTokenizer(AutoTokenizer.from_pretrained(base).backend_tokenizer)
        self._bfloat16 = bfloat16
        self._embed = cache(_sentence_encoder(base, self.tokenizer))
        encoder = AutoModel.from_pretrained(base, attn_implementation="eager")
        update = LoraConfig(r=rank, lora_alpha=rank, target_modules="all-linear")
        encoder.pooler = None
        self.encoder = inject_adapter_in_model(update, encoder)
        size = encoder.config.hidden_size
        self.segments = nn.Parameter(torch.zeros(2, size))  # the turn, and the last exchange
        self.begins_token = nn.Parameter(torch.zeros(2, size))
        self.norm = nn.LayerNorm(size)
        self.window = nn.Sequential(nn.Linear(3 * size, WINDOW), nn.GELU(), nn.Linear(WINDOW, size))
        self.begins_clause = nn.Linear(size, 1)
        self.roles = nn.Linear(size, 2 * len(labels.ROLES) + 1)
        self.parts = nn.Linear(size, 2 * len(labels.PARTS) + 1)
        self.acts = nn.Linear(size, len(labels.ACTS))
        self.features = nn.Linear(size, len(labels.FEATURES))
        self.no_slot = nn.Linear(size, 1)
        self.slot_types = nn.Parameter(torch.randn(len(labels.SLOT_TYPES), size) * 0.1)
        self.slot_key = nn.Sequential(
            nn.Linear(3 * size, WINDOW), nn.GELU(), nn.Linear(WINDOW, size)
        )
        self.slot_query = nn.Linear(size, size)
        self.slot_ridge = Ridge()
        nn.init.eye_(self.slot_query.weight)
        nn.init.constant_(self.features.bias, -4.0)  # most clauses lack most features
        self.eval()  # in training too: dropout is slow on a CPU

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: weights for name, weights in self.named_parameters() if weights.requires_grad}

    def forward(self, episode: Episode, is_example: Tensor) -> Scores:
        """`is_example` says of each turn whether the others may learn their slots from it."""
        pooled = self._encode(episode.tokens) + self.begins_token[episode.tokens.begins_token]
        words = self.norm(pooled)
        words = words + self.window(_with_neighbours(words, episode.word_turn))
        clauses = mean_by(episode.word_clause, words)
        has_slots = episode.slots and (episode.word_route >= 0).any()
        return Scores(
            words,
            self.begins_clause(words)[:, 0],
            self.roles(words),
            self.parts(words),
            self.acts(clauses),
            self.features(clauses),
            self._slots(episode, words, is_example) if has_slots else None,
        )

    def _encode(self, tokens: Packed) -> Tensor:
        """Each word's state: the mean of its tokens."""
        is_apart = tokens.owners[:, None, :, None] != tokens.owners[:, None, None]
        embedded = self.encoder.get_input_embeddings()(tokens.ids) + self.segments[tokens.segments]
        with torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            states = self.encoder(
                inputs_embeds=embedded,
                position_ids=tokens.positions,
                attention_mask=is_apart * -1e4,
            ).last_hidden_state.float()
        shares = states.flatten(0, 1)[tokens.pooled_token] * tokens.pooled_weight[:, None]
        words = shares.new_zeros(len(tokens.begins_token), shares.shape[1])
        return words.index_add(0, tokens.pooled_word, shares)

    def _keys(self, slots: Sequence[Slot]) -> Tensor:
        texts = [text for slot in slots for text in slot_texts(slot.name, slot.description)]
        encoded = torch.stack([self._embed(text) for text in texts])
        names, descriptions = encoded[::2], encoded[1::2]
        kinds = self.slot_types[[labels.SLOT_TYPES.index(slot.type) for slot in slots]]
        mixed = self.slot_key(torch.cat([names, descriptions, kinds], 1))
        return functional.normalize(names + descriptions + kinds + mixed, dim=1)

    def _slots(self, episode: Episode, words: Tensor, is_example: Tensor) -> tuple[Tensor, Tensor]:
        is_routed = episode.word_route >= 0
        words, turn = words[is_routed], episode.word_turn[is_routed]
        has_slot = episode.route_slots[episode.word_route[is_routed]].float()
        by_name = functional.one_hot(episode.slot_names).float()
        keys = self._keys(episode.slots)
        matches = (self.slot_query(words) @ keys.T * has_slot) @ by_name
        prior = torch.cat([self.no_slot(words), matches.where(has_slot @ by_name > 0, -1e4)], 1)
        truth = functional.one_hot(episode.word_slot[is_routed], prior.shape[1])
        residuals = truth - prior.softmax(1)
        return prior, prior + self.slot_ridge(words, residuals, turn, is_example[turn])


def _sentence_encoder(base: str, tokenizer: Tokenizer) -> Callable[[str], Tensor]:
    """Without the update, so that a slot's description is encoded once."""
    model = AutoModel.from_pretrained(base)

    @torch.no_grad()
    def embed(text: str) -> Tensor:
        ids = torch.tensor([tokenizer.encode(text).ids])
        mean = model(ids).last_hidden_state[0].mean(0)
        return functional.normalize(mean, dim=0) * KEY_NORM

    return embed


def _with_neighbours(words: Tensor, turn: Tensor) -> Tensor:
    follows = (turn[1:] == turn[:-1])[:, None]
    before = functional.pad(words[:-1] * follows, (0, 0, 1, 0))
    after = functional.pad(words[1:] * follows, (0, 0, 0, 1))
    return torch.cat([before, words, after], 1)


def mean_by(groups: Tensor, rows: Tensor) -> Tensor:
    members = functional.one_hot(groups).T.float()
    return members @ rows / members.sum(1, keepdim=True)
