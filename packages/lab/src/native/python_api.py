"""Prints the public API of a package of bindings as JSON, by `inspect`: python_api.py PACKAGE.

Each key names a module, class, member or keyword parameter. Two packages that mean the same give the same values.
"""

import importlib
import inspect
import json
import pkgutil
import sys
import typing

package = sys.argv[1]
api = {}
broken = {}


def spell(annotation):
    origin = typing.get_origin(annotation)
    if origin is typing.Union:
        return " | ".join(sorted(spell(option) for option in annotation.__args__))
    if origin is not None:
        return f"{origin.__name__}[{', '.join(spell(part) for part in annotation.__args__)}]"
    if annotation is typing.Any:
        return "Any"
    return f"{annotation.__module__}.{annotation.__name__}".removeprefix(f"{package}.").removeprefix("builtins.")


def add_function(key, function, kind):
    hints = {name: spell(hint) for name, hint in typing.get_type_hints(function).items()}
    positional, required = [], []
    for parameter in list(inspect.signature(function).parameters.values())[1:]:
        is_required = parameter.default is parameter.empty
        if parameter.kind is parameter.KEYWORD_ONLY:
            api[f"{key}({parameter.name})"] = hints[parameter.name]
            required += [parameter.name] if is_required else []
        else:
            positional.append(f"{parameter.name}: {hints[parameter.name]}{'' if is_required else ' = None'}")
    api[key] = f"{kind}({', '.join(positional)}) -> {hints['return']}, requires {sorted(required)}"


def kernel_name(function):
    return getattr(function, "__jsii_name__", "")


def add_class(key, cls):
    api[key] = f"class({', '.join(spell(base) for base in cls.__bases__)})"
    # A struct's properties and protected members count whether a class repeats those of its base or not.
    protected = [name for name in dir(cls) if name.startswith("_") and not name.startswith("__")]
    fields = getattr(cls, "__jsii_name_mapping__", {})
    for name in {*vars(cls), *fields, *protected}:
        member = inspect.getattr_static(cls, name)
        place = f"{key}.{name}"
        if isinstance(member, property):
            add_function(place, member.fget, f"property {fields.get(name) or kernel_name(member.fget)}")
            if member.fset:
                add_function(f"{place}=", member.fset, "setter")
        elif isinstance(member, classmethod):
            add_function(place, member.__func__, "classmethod")
        elif name.isupper():
            api[place] = f"constant {getattr(cls, name)!r}"
        elif inspect.isfunction(member) and (name == "__init__" or not name.startswith("__")):
            add_function(place, member, f"method {kernel_name(member)}")


for found in pkgutil.iter_modules(importlib.import_module(package).__path__):
    if found.name.startswith("_"):
        continue
    try:
        module = importlib.import_module(f"{package}.{found.name}")
        api[found.name] = "module"
        for name in module.__all__:
            add_class(f"{found.name}.{name}", getattr(module, name))
    except Exception as error:
        broken[found.name] = f"{type(error).__name__}: {error}"

json.dump({"api": api, "broken": broken}, sys.stdout)
