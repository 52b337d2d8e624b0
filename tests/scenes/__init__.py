"""The screens that are both snapshot-tested and drawn into screenshots/."""

from tests.scenes import counting, learning, playing, worth
from tests.scenes.staging import stage

__all__ = ["SCENES", "stage"]

SCENES = playing.SCENES | learning.SCENES | counting.SCENES | worth.SCENES
