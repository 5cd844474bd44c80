"""Gives the generated declarations their bodies.

A generated module has only signatures and descriptions. The decorators here make each member call the jsii kernel.
"""

import functools
import importlib.resources
import os
from typing import Any, Callable, Dict, List, Mapping, Optional, Sequence, Tuple, TypeVar

import jsii

from .checks import annotation_of, check_arguments

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)


def load(assembly: str, version: str, filename: str) -> None:
    """Hands a tarball of this folder to the kernel."""
    folder = importlib.resources.files(__name__.rpartition(".")[0])
    with importlib.resources.as_file(folder.joinpath(filename)) as path:
        jsii.load(assembly, version, os.fspath(path))


def named(name: str) -> Callable[[_Function], _Function]:
    """Gives a member's name in the kernel, where that is not its own in camel case."""
    return _marker("__jsii_name__", name)


def takes(struct_name: str) -> Callable[[_Function], _Function]:
    """Says that the keyword arguments make up this struct, which is the last argument in the kernel."""
    return _marker("__takes__", struct_name)


def _marker(key: str, value: str) -> Callable[[_Function], _Function]:
    def mark(declaration: _Function) -> _Function:
        setattr(declaration, key, value)
        return declaration

    return mark


def _kernel_name(declaration: Any) -> str:
    first, *rest = declaration.__name__.strip("_").split("_")
    return str(getattr(declaration, "__jsii_name__", first + "".join(word.capitalize() for word in rest)))


def _implement(declaration: Any, body: Any) -> Any:
    body.__jsii_name__ = _kernel_name(declaration)
    return functools.update_wrapper(body, declaration)


def _kernel_arguments(declaration: Any, receiver: Any, args: Tuple[Any, ...], kwargs: Dict[str, Any]) -> List[Any]:
    # The declaration does nothing, but Python checks the call against its signature.
    declaration(receiver, *args, **kwargs)
    code = declaration.__code__
    names = code.co_varnames[1 : code.co_argcount]
    positional = dict(zip(names, args))
    positional.update((name, kwargs.pop(name)) for name in names if name in kwargs)
    check_arguments(declaration, positional)
    arguments = [positional.get(name) for name in names]
    if hasattr(declaration, "__takes__"):
        arguments.append(declaration.__globals__[declaration.__takes__](**kwargs))
    return arguments


def _initializer(declaration: Any) -> Any:
    def initialize(self: Any, /, *args: Any, **kwargs: Any) -> None:
        jsii.create(type(self), self, _kernel_arguments(declaration, self, args, kwargs))

    return functools.update_wrapper(initialize, declaration)


def _method(declaration: Any, invoke: Callable[[Any, str, List[Any]], Any]) -> Any:
    name = _kernel_name(declaration)

    def call(receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
        return invoke(receiver, name, _kernel_arguments(declaration, receiver, args, kwargs))

    return _implement(declaration, call)


def _property(declared: property) -> property:
    name = _kernel_name(declared.fget)

    def write(self: Any, value: Any) -> None:
        check_arguments(declared.fset, {"value": value})
        jsii.set(self, name, value)

    getter = _implement(declared.fget, lambda self: jsii.get(self, name))
    return property(getter, declared.fset and _implement(declared.fset, write))


def proxy(cls: _Class) -> _Class:
    """Completes a class whose objects live in the kernel."""
    body: Any
    for name, member in list(vars(cls).items()):
        if isinstance(member, property):
            body = _property(member)
        elif isinstance(member, classmethod):
            body = classmethod(_method(member.__func__, jsii.sinvoke))
        elif name == "__init__":
            body = _initializer(member)
        elif callable(member) and not name.startswith("__"):
            body = _method(member, jsii.invoke)
        else:
            continue
        # The metaclass would search all bases for a class property of this name.
        type.__setattr__(cls, name, body)
    return cls


def _struct_named_by(annotation: Any) -> Optional[type]:
    """The struct, if the annotation admits only that or a dict for it."""
    options = [option for option in getattr(annotation, "__args__", ()) if option is not type(None)]
    is_struct = len(options) == 2 and hasattr(options[0], "__jsii_name_mapping__") and options[1] == Dict[str, Any]
    return options[0] if is_struct else None


def _struct_initializer(declaration: Any) -> Any:
    def initialize(self: Any, /, *args: Any, **kwargs: Any) -> None:
        declaration(self, *args, **kwargs)
        for name, value in kwargs.items():
            inner = isinstance(value, dict) and _struct_named_by(annotation_of(declaration, name))
            if inner:
                kwargs[name] = inner(**value)
        check_arguments(declaration, kwargs)
        self._values = {name: value for name, value in kwargs.items() if value is not None}

    return functools.update_wrapper(initialize, declaration)


def _struct_property(name: str, declaration: Any) -> property:
    return property(functools.update_wrapper(lambda self: self._values.get(name), declaration))


def _equals(self: Any, other: Any) -> bool:
    return isinstance(other, type(self)) and bool(getattr(other, "_values") == self._values)


def _describe(self: Any) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in self._values.items())
    return f"{type(self).__name__}({values})"


_STRUCT_METHODS: Mapping[str, Any] = {"__eq__": _equals, "__hash__": None, "__repr__": _describe}


def struct(prefix: str) -> Callable[[_Class], _Class]:
    """Completes a class whose objects are plain values. Its name in the kernel starts with `prefix`."""

    def complete(cls: _Class) -> _Class:
        names = dict(getattr(cls, "__jsii_name_mapping__", {}))
        members = {**_STRUCT_METHODS, "__init__": _struct_initializer(vars(cls)["__init__"])}
        for name, member in vars(cls).items():
            if isinstance(member, property):
                names[name] = _kernel_name(member.fget)
                members[name] = _struct_property(name, member.fget)
        for name, member in members.items():
            setattr(cls, name, member)
        bases: Sequence[Any] = [base for base in cls.__bases__ if base is not object]
        jsii_type = prefix + cls.__name__.rstrip("_")
        return jsii.data_type(jsii_type=jsii_type, jsii_struct_bases=list(bases), name_mapping=names)(cls)

    return complete
