"""What other subjects add to the pages of worlds and maps."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def sections(function: str, names: tuple[str, ...], *arguments: Any) -> dict[str, str]:
    modules = {name: f"{__name__}.{name}" for name in names}
    return {
        name: getattr(import_module(module), function)(*arguments) if find_spec(module) else ""
        for name, module in modules.items()
    }
