"""The screens that are both snapshot-tested and drawn into screenshots/."""

from importlib import import_module
from pkgutil import iter_modules

from tests.scenes.staging import stage

__all__ = ["SCENES", "stage"]

SCENES = {
    name: scene
    for module in iter_modules(__path__)
    for name, scene in getattr(import_module(f"{__name__}.{module.name}"), "SCENES", {}).items()
}
