"""Checks arguments against the annotations of generated declarations. `python -O` turns that off."""

import collections.abc
import functools
import reprlib
import typing
from typing import Any, Mapping, Optional, Tuple

from jsii._reference_map import InterfaceDynamicProxy

# The place inside an argument, what it must be, and what it is.
_Mismatch = Tuple[str, Any, Any]


@functools.lru_cache(maxsize=None)
def _annotations(declaration: Any) -> Mapping[str, Any]:
    return typing.get_type_hints(declaration)


def annotation_of(declaration: Any, name: str) -> Any:
    return _annotations(declaration)[name]


def check_arguments(declaration: Any, arguments: Mapping[str, Any]) -> None:
    if not __debug__:
        return
    for name, value in arguments.items():
        mismatch = _mismatch(value, annotation_of(declaration, name), name)
        if mismatch:
            place, expected, found = mismatch
            raise TypeError(
                f"{declaration.__qualname__}: type of argument {place} must be {_spell(expected)}; "
                f"got {_spell(type(found))} instead: {reprlib.repr(found)}"
            )


def _mismatch(value: Any, expected: Any, place: str) -> Optional[_Mismatch]:
    # An object that the kernel gave as `any` may be a token for anything.
    if expected is Any or isinstance(value, InterfaceDynamicProxy):
        return None
    container = typing.get_origin(expected)
    here = (place, expected, value)
    if container is None:
        return None if _is_instance(value, expected) else here
    if container is typing.Union:
        mismatches = [_mismatch(value, option, place) for option in expected.__args__]
        # An option that failed further in is the one that was meant.
        found = [mismatch for mismatch in mismatches if mismatch]
        return max([here, *found], key=lambda mismatch: len(mismatch[0])) if len(found) == len(mismatches) else None
    if isinstance(value, str) or not isinstance(value, container):
        return here
    is_map = isinstance(value, collections.abc.Mapping)
    for key, item in value.items() if is_map else enumerate(value):
        if is_map and not isinstance(key, str):
            return (f"{place}'s keys", str, key)
        mismatch = _mismatch(item, expected.__args__[-1], f"{place}[{key!r}]")
        if mismatch:
            return mismatch
    return None


def _is_instance(value: Any, expected: type) -> bool:
    if not getattr(expected, "_is_protocol", False):
        return isinstance(value, expected)
    # Members are looked up on the class: reading a property would call the kernel.
    members = (name for name in dir(expected) if not name.startswith("_"))
    return expected in getattr(value, "__jsii_ifaces__", ()) or all(
        hasattr(type(value), name) or name in getattr(value, "__dict__", ()) for name in members
    )


def _spell(annotation: Any) -> str:
    container = typing.get_origin(annotation)
    if container is None:
        return "None" if annotation is type(None) else getattr(annotation, "__name__", "Any")
    parts = [_spell(part) for part in annotation.__args__]
    return " | ".join(parts) if container is typing.Union else f"{container.__name__}[{', '.join(parts)}]"
