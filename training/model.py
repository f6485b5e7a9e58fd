"""The parser: a low-rank update of a hub encoder, its heads, and the ridge heads of an agent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.helpers import disable_input_dtype_casting
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from training import labels
from training.episodes import Episode

WIDTH_STEP = 16  # PyTorch compiles its kernels anew for each shape, so shapes are kept few
WINDOW = 192  # the width of the layer that reads a word between its neighbours
NOT_AN_EXAMPLE = 1e4  # a ridge so large that the row teaches nothing


@dataclass
class Scores:
    """Logits. Slots and routes have one set from descriptions alone, and one with examples."""

    words: Tensor
    begins_clause: Tensor
    roles: Tensor
    parts: Tensor
    acts: Tensor
    features: Tensor
    routes: tuple[Tensor, Tensor] | None
    slots: tuple[Tensor, Tensor] | None  # BIO, for the words whose clause has a route


class Ridge(nn.Module):
    """Kernel ridge regression on what the prior gets wrong about an agent's examples."""

    def __init__(self) -> None:
        super().__init__()
        self.log_ridge = nn.Parameter(torch.tensor(-2.0))
        self.log_sharpness = nn.Parameter(torch.tensor(0.7))
        self.log_weight = nn.Parameter(torch.tensor(2.0))

    def forward(
        self, states: Tensor, residuals: Tensor, turn: Tensor, agent: Tensor, is_example: Tensor
    ) -> Tensor:
        """What the examples of its agent add to each row's logits, with its own turn left out."""
        kernel = self.kernel(states)
        ridge = torch.where(is_example, self.log_ridge.exp(), NOT_AN_EXAMPLE)
        inverse = torch.linalg.inv(kernel * (agent[:, None] == agent) + ridge.diag())
        targets = residuals.double()
        errors = torch.linalg.solve(inverse * (turn[:, None] == turn), inverse @ targets)
        return self.log_weight.exp() * (targets - errors).float()

    def kernel(self, states: Tensor) -> Tensor:
        unit = functional.normalize(states, dim=1).double()
        return torch.exp(self.log_sharpness.exp() * (unit @ unit.T - 1))


class Parser(nn.Module):
    def __init__(self, base: str, rank: int) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        encoder = AutoModel.from_pretrained(base, dtype=torch.bfloat16, attn_implementation="eager")
        update = LoraConfig(r=rank, lora_alpha=rank, target_modules="all-linear")
        encoder.pooler = None
        self.encoder = inject_adapter_in_model(update, encoder)
        for weights in self.trained().values():
            weights.data = weights.data.float()  # small updates would be lost in 16 bits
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
        self.no_route, self.no_slot = nn.Linear(size, 1), nn.Linear(size, 1)
        self.continues_slot = nn.Linear(size, 1)
        self.route_key, self.slot_key = nn.Linear(size, size), nn.Linear(size, size)
        self.route_ridge, self.slot_ridge = Ridge(), Ridge()
        for key in (self.route_key, self.slot_key):
            nn.init.eye_(key.weight)
        nn.init.constant_(self.features.bias, -4.0)  # most clauses lack most features
        self.eval()  # in training too: dropout is slow on a CPU

    def trained(self) -> dict[str, nn.Parameter]:
        return {name: weights for name, weights in self.named_parameters() if weights.requires_grad}

    def forward(self, episode: Episode, agents: Tensor, is_example: Tensor) -> Scores:
        """For each turn: the agent that it belongs to, and whether others may learn from it."""
        texts = episode.route_texts + episode.slot_texts
        described = self.tokenizer(texts).input_ids if texts else []
        states = self._encode(
            [(turn.tokens, turn.turn_length) for turn in episode.turns]
            + [(tokens, len(tokens)) for tokens in described]
        )
        pooled = [
            turn.pooling @ state + self.begins_token[turn.begins_token]
            for turn, state in zip(episode.turns, states, strict=False)
        ]
        words = self.norm(torch.cat(pooled))
        words = words + self.window(_with_neighbours(words, episode.word_turn))
        clauses = mean_by(episode.word_clause, words)
        routes = slots = None
        if texts:
            keys = torch.stack([self.norm(state.mean(0)) for state in states[len(pooled) :]])
            route_keys, slot_keys = keys.split([len(episode.route_texts), len(episode.slot_texts)])
            routes = self._routes(episode, clauses, route_keys, agents, is_example)
            if episode.slot_texts and (episode.word_route >= 0).any():
                slots = self._slots(episode, words, slot_keys, agents, is_example)
        return Scores(
            words,
            self.begins_clause(words)[:, 0],
            self.roles(words),
            self.parts(words),
            self.acts(clauses),
            self.features(clauses),
            routes,
            slots,
        )

    def _encode(self, sequences: Sequence[tuple[list[int], int]]) -> list[Tensor]:
        """The states of each sequence's first tokens, as many as its number says."""
        places, rows, width = _pack([len(tokens) for tokens, _ in sequences])
        ids, owners, positions, segments = torch.zeros(4, rows, width, dtype=torch.long)
        for number, ((tokens, own), (row, start)) in enumerate(zip(sequences, places, strict=True)):
            at, counting = (row, slice(start, start + len(tokens))), torch.arange(len(tokens))
            ids[at], owners[at], positions[at] = torch.tensor(tokens), number + 1, counting
            segments[at] = counting >= own
        is_apart = owners[:, None, :, None] != owners[:, None, None]
        # RoBERTa counts its positions from after the padding token's id.
        first_position = getattr(self.encoder.embeddings, "padding_idx", -1) + 1
        embedded = self.encoder.get_input_embeddings()(ids) + self.segments[segments]
        with torch.autocast("cpu", torch.bfloat16), disable_input_dtype_casting(self.encoder):
            states = self.encoder(
                inputs_embeds=embedded.bfloat16(),
                position_ids=positions + first_position,
                attention_mask=is_apart.bfloat16() * -1e4,
            ).last_hidden_state.float()
        return [
            states[row, start : start + own]
            for (_, own), (row, start) in zip(sequences, places, strict=True)
        ]

    def _routes(
        self, episode: Episode, clauses: Tensor, keys: Tensor, agents: Tensor, is_example: Tensor
    ) -> tuple[Tensor, Tensor]:
        prior = torch.cat([self.no_route(clauses), _match(clauses, self.route_key(keys))], 1)
        truth = functional.one_hot(episode.routes.clamp(min=0), prior.shape[1]).float()
        turn = episode.word_turn[episode.begins_clause]
        # An agent file has commands alone, so the regression measures nearness to each route's.
        is_command = (episode.acts == labels.ACTS.index("command")) & (episode.routes > 0)
        near = self.route_ridge(clauses, truth, turn, agents[turn], is_example[turn] & is_command)
        return prior, prior + near

    def _slots(
        self, episode: Episode, words: Tensor, keys: Tensor, agents: Tensor, is_example: Tensor
    ) -> tuple[Tensor, Tensor]:
        is_routed = episode.word_route >= 0
        words, turn = words[is_routed], episode.word_turn[is_routed]
        has_slot = episode.route_slots[episode.word_route[is_routed]].float()
        by_name = functional.one_hot(episode.slot_names).float()
        matches = (_match(words, self.slot_key(keys)) * has_slot) @ by_name
        matches = matches.masked_fill(has_slot @ by_name == 0, -1e4)
        prior = torch.cat([self.no_slot(words), matches], 1)
        truth = functional.one_hot((episode.slot_tags[is_routed] + 1) // 2, prior.shape[1])
        residuals = truth - prior.softmax(1)
        learned = self.slot_ridge(words, residuals, turn, agents[turn], is_example[turn])
        continues = self.continues_slot(words)
        return _as_bio(prior, continues), _as_bio(prior + learned, continues)


def _pack(lengths: Sequence[int]) -> tuple[list[tuple[int, int]], int, int]:
    """Each sequence's row and start, and the rows' number and width. Padding is wasted work."""
    width = math.ceil(max(lengths) / WIDTH_STEP) * WIDTH_STEP
    filled: list[int] = []
    places = {}
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        row = next((n for n, used in enumerate(filled) if used + lengths[index] <= width), None)
        if row is None:
            row = len(filled)
            filled.append(0)
        places[index] = (row, filled[row])
        filled[row] += lengths[index]
    return [places[index] for index in range(len(lengths))], len(filled), width


def _with_neighbours(words: Tensor, turn: Tensor) -> Tensor:
    follows = (turn[1:] == turn[:-1])[:, None]
    before = functional.pad(words[:-1] * follows, (0, 0, 1, 0))
    after = functional.pad(words[1:] * follows, (0, 0, 0, 1))
    return torch.cat([before, words, after], 1)


def mean_by(groups: Tensor, rows: Tensor) -> Tensor:
    members = functional.one_hot(groups).T.float()
    return members @ rows / members.sum(1, keepdim=True)


def _match(states: Tensor, keys: Tensor) -> Tensor:
    return states @ functional.normalize(keys, dim=1).T


def _as_bio(logits: Tensor, continues: Tensor) -> Tensor:
    begin_or_inside = functional.logsigmoid(torch.cat([-continues, continues], 1))
    tagged = logits[:, 1:, None] + begin_or_inside[:, None]
    return torch.cat([logits[:, :1], tagged.flatten(1)], 1)
