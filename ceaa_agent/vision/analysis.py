"""Runs the three models on one picture, each only when it is needed."""

import threading
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ceaa_agent.learning.linear import Array
from ceaa_agent.model import heap
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.settings import NONE, VisionSettings
from ceaa_agent.model.sight import Detection, Looked, LookRequest
from ceaa_agent.vision import catalogue
from ceaa_agent.vision.models.detector import Detector
from ceaa_agent.vision.models.network import Interruption
from ceaa_agent.vision.models.siglip import Siglip
from ceaa_agent.vision.models.vlm import VisionLanguageModel

SURE = 0.9  # a detection below it counts only if SigLIP agrees
AGREES = 0.06  # a class fits about one unrelated picture in 100 this well
THUMBNAIL = (48, 36)
CHANGED_LEVELS, CHANGED_CELLS = 16, 3  # of the thumbnail; less is a sensor's noise
VLM_RESTS_AFTER_S = 120.0  # it loads in under a second, and holds half of the node's memory


@dataclass
class Analysis:
    picture: Image.Image
    detections: list[Detection]
    vector: Array

    def shows_the_same_as(self, picture: Image.Image) -> bool:
        before, now = (
            np.asarray(one.resize(THUMBNAIL, Image.Resampling.BOX), int)
            for one in (self.picture, picture)
        )
        return int((np.abs(before - now).max(2) > CHANGED_LEVELS).sum()) < CHANGED_CELLS


class Analyser:
    def __init__(self, settings: VisionSettings) -> None:
        self._settings = settings
        self.detector = Detector(catalogue.DETECTOR.folder, settings.vision_threads)
        self.siglip = Siglip(catalogue.SIGLIP.folder, settings.vision_threads)
        self._vlm: VisionLanguageModel | None = None
        self._asking, self._asked_at = threading.Lock(), 0.0

    def analyse(
        self, picture: Image.Image, until: Interruption | None = None, *, detects: bool = True
    ) -> Analysis:
        found = self.detector.detect(picture, until) if detects else []
        vector = self.siglip.of_picture(picture, until)
        for one in found:
            one.is_sure = one.score >= SURE or self._agrees(vector, one.label)
        heap.release()
        return Analysis(picture, found, vector)

    def _agrees(self, vector: Array, thing: str) -> bool:
        return bool(vector @ self.siglip.of_thing(thing) >= AGREES)

    def answer(self, seen: Analysis, request: LookRequest) -> Looked:
        looked = Looked(detections=seen.detections)
        if not (request.thing or request.question):
            return looked
        if self._settings.vlm == NONE:
            if request.question:
                raise Unavailable("That needs the vision-language model, and `vlm` is none.")
            looked.probability = float(self._agrees(seen.vector, request.thing))
            return looked
        with self._asking:
            self.siglip.rest()  # so that the two are not both in memory for long
            folder = catalogue.VLMS[self._settings.vlm].folder
            vlm = self._vlm = self._vlm or VisionLanguageModel(
                folder, self._settings.vision_threads
            )
            if request.thing:
                question = request.question or f"Is there a {request.thing} in this picture?"
                looked.probability = vlm.probability_of_yes(seen.picture, question)
            else:
                looked.answer, looked.probability = vlm.answer(seen.picture, request.question)
            self._asked_at = awake_s()
        heap.release()
        return looked

    def rest(self, after_s: float = VLM_RESTS_AFTER_S) -> None:
        """Unloads the vision-language model, and the picture that it holds, if it has been idle."""
        with self._asking:
            if self._vlm and awake_s() >= self._asked_at + after_s:
                self._vlm.close()
                self._vlm = None
                heap.release()
