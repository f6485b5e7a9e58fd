"""Times retrieval among 10,000 and 100,000 memories of one user."""

import json
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing

import numpy as np
from tqdm import tqdm

from ceaa_agent.memory.offline import open_offline
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.slm.encoder import SentenceEncoder

SIZES = (10_000, 100_000)
QUERIES = 200
COLOURS = ["red", "green", "blue", "grey", "white", "black", "small", "large", "spare", "old"]
THINGS = ["crate", "pump", "ladder", "valve", "cable", "sensor", "drill", "lamp", "filter", "cart"]
PLACES = ["shed", "attic", "cellar", "yard", "dock", "lab", "garage", "loft", "pantry", "lobby"]


class FillingEncoder(SentenceEncoder):
    """While filling, a sentence takes its template's vector plus noise, which saves minutes."""

    filling = False
    _templates: dict[str, np.ndarray] = {}
    _noise = np.random.default_rng(1)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        if not self.filling:
            return super().encode(texts)
        template = " ".join(word for word in texts[0].split() if not word.isdigit())
        if template not in self._templates:
            self._templates[template] = super().encode([template])
        vector = self._templates[template] + self._noise.normal(0, 0.02, 384)
        return (vector / np.linalg.norm(vector)).astype(np.float32)


def main() -> None:
    pick, encoder, things, figures = random.Random(1), FillingEncoder("english"), [], {}
    with tempfile.TemporaryDirectory() as folder, closing(open_offline(folder, encoder)) as keeper:
        for size in SIZES:
            encoder.filling = True
            with keeper.database.write():
                for number in tqdm(range(len(things), size), desc="filling", mininterval=30):
                    things.append(f"{pick.choice(COLOURS)} {pick.choice(THINGS)} {number}")
                    text = f"The {things[-1]} is in the {pick.choice(PLACES)}."
                    keeper.store.add(Entry(user="u", text=text, stamp=number))
            encoder.filling = False
            times, found = [], 0
            for thing in pick.sample(things, QUERIES):
                started = time.perf_counter()
                hits = keeper.search.find("u", f"Where is the {thing}?", session="s", now=1e9)
                times.append((time.perf_counter() - started) * 1000)
                found += any(f"{thing} " in hit.entry.text for hit in hits)
            figures[size] = {
                "median_ms": round(statistics.median(times), 1),
                "first_ms": round(times[0]),
                "found": f"{found} of {QUERIES}",
            }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
