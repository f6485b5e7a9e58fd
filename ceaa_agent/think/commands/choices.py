"""Matches the words of one value to a slot's choices."""

from collections.abc import Callable, Iterator

from ceaa_agent.language.names import Name, find_names, read_name, sounds_like
from ceaa_agent.language.value_words import PARTICLES
from ceaa_agent.language.words import is_function_word, is_negated, stem
from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.values import Level
from ceaa_agent.think.world.states import same_direction

MIN_CLIPPED = 4  # letters, as in "limo"


def match_choice(said: str, spec: SlotSpec, cues: frozenset[str]) -> tuple[str, Level] | None:
    """`cues` are the terms that speak of the slot itself, as "size" in "a large size"."""
    for choices, level in _matches(read_name(said), spec, cues):
        if len(choices) == 1:
            return choices.pop(), level
        if choices:
            return None
    return None


def _matches(said: Name, spec: SlotSpec, cues: frozenset[str]) -> Iterator[tuple[set[str], Level]]:
    """The choices that each way of matching finds, from the strictest way to the loosest."""
    names = [(read_name(name), choice) for choice in spec.choices for name in _names(choice, spec)]

    def where(test: Callable[[Name], object]) -> set[str]:
        return {choice for name, choice in names if test(name)}

    def is_telling(word: str) -> bool:
        return not (is_function_word(word) or word in PARTICLES or stem(word) in cues)

    yield where(lambda name: name.written == said.written), Level.HIGH
    if not said.words:
        return
    yield where(lambda name: name.words == said.words), Level.HIGH
    yield where(lambda name: name.foreign & said.foreign or name.spoken == said.spoken), Level.HIGH

    words = read_name(said.written.removesuffix(" one")).words  # "the large one" counts nothing
    found = find_names(tuple(map(stem, words)), [_stems(name) for name, _ in names])
    covered = {position for _, place in found for position in place}
    rest = [word for position, word in enumerate(words) if position not in covered]
    is_qualified = is_negated(" ".join(rest)) or any(map(is_telling, rest))  # "extra large"
    yield {names[index][1] for index, _ in found}, Level.MEDIUM if is_qualified else Level.HIGH

    core = read_name(" ".join(filter(is_telling, said.written.split())))
    if not core.words:
        return
    level = Level.MEDIUM if is_negated(said.written) else Level.HIGH
    yield where(lambda name: name.foreign & core.foreign or name.spoken == core.spoken), level
    if len(core.words) == 1 and len(core.words[0]) >= MIN_CLIPPED and core.words[0].isalpha():
        holders = where(lambda name: any(word.startswith(core.words[0]) for word in name.words))
        clipped = where(
            lambda name: len(name.words) == 1 and name.words[0].startswith(core.words[0])
        )
        yield holders, level if clipped else Level.MEDIUM
    yield where(lambda name: set(_stems(core)) <= set(_stems(name))), Level.MEDIUM
    yield where(lambda name: sounds_like(core, name)), Level.MEDIUM


def _names(choice: str, spec: SlotSpec) -> list[str]:
    """A word that the agent file gives to any choice keeps that meaning."""
    taken = {*spec.choices, *(name for own in spec.synonyms.values() for name in own)}
    usual = [name for name in same_direction(choice) if name not in taken]
    return [choice, *spec.synonyms.get(choice, ()), *usual]


def _stems(name: Name) -> tuple[str, ...]:
    return tuple(map(stem, name.words))


def is_a_choice(said: str, spec: SlotSpec) -> bool:
    """Whether these very words are a choice, or a synonym of one."""
    names = (name for choice in spec.choices for name in _names(choice, spec))
    stems = _stems(read_name(said))
    return bool(stems) and any(_stems(read_name(name)) == stems for name in names)
