"""Builds each subject on stdin with a Python SDK, and prints what Pulumi's mock monitor got. wire.ts judges it."""

import asyncio
import base64
import importlib
import json
import sys
import typing

import pulumi
from google.protobuf.json_format import MessageToDict
from pulumi import _types
from pulumi.runtime.mocks import MockMonitor
from pulumi.runtime.stack import wait_for_rpcs

subjects = json.load(sys.stdin)
answers = {subject["token"]: subject["outputs"] for subject in subjects}
packages = []
requests = []


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        return "an-id", answers[args.typ]

    def call(self, args):
        return answers[args.token]


class Monitor(MockMonitor):
    def RegisterPackage(self, request):
        given = request.parameterization
        parameter = {"name": given.name, "version": given.version, "value": base64.b64encode(given.value).decode()}
        packages.append({"name": request.name, "version": request.version, "parameterization": parameter})
        return super().RegisterPackage(request)

    def RegisterResource(self, request):
        self.note(request, request.type, request.object, secretOutputs=sorted(request.additionalSecretOutputs))
        return super().RegisterResource(request)

    def ReadResource(self, request):
        self.note(request, request.type, request.properties, secretOutputs=sorted(request.additionalSecretOutputs))
        return super().ReadResource(request)

    def Invoke(self, request):
        self.note(request, request.tok, request.args)
        return super().Invoke(request)

    def note(self, request, token, sent, **more):
        requests.append({"token": token, "packageRef": request.packageRef, "sent": MessageToDict(sent), **more})


def python_names(cls):
    return {wire: name for name, wire, _ in _types._py_properties(cls)}


def spelt(value, hint, as_args):
    """A value from the wire as a user writes it: with Args classes, or with dicts that have Python's names."""
    hint = _types.unwrap_type(hint)
    if typing.get_origin(hint) in (typing.Union, type(int | str)):
        hint = typing.get_args(hint)[0]
    if typing.get_origin(hint):
        item = typing.get_args(hint)[-1]
        if isinstance(value, list):
            return [spelt(each, item, as_args) for each in value]
        return {key: spelt(each, item, as_args) for key, each in value.items()}
    if not _types.is_input_type(hint):
        return value
    assert getattr(sdk, hint.__name__) is hint
    names, hints = python_names(hint), _types.input_type_types(hint)
    fields = {names[wire]: spelt(each, hints[wire], as_args) for wire, each in value.items()}
    return hint(**fields) if as_args else fields


def hints_of(function):
    return typing.get_type_hints(function, localns={"Output": pulumi.Output, "T": type(None)})


def keywords(function, values, names, as_args):
    hints = hints_of(function)
    own = ("resource_name", "opts", "super") if "." in function.__qualname__ else ("opts",)

    def renamed(name):
        return renamed(name + "_") if name in names.values() else name

    parameters = {wire: renamed(name) if name in own else name for wire, name in names.items()}
    return {parameters[wire]: spelt(value, hints[parameters[wire]], as_args) for wire, value in values.items()}


def on_wire(value):
    if _types.is_output_type(type(value)):
        return {wire: on_wire(getattr(value, name)) for wire, name in python_names(type(value)).items()}
    if isinstance(value, dict):
        return {key: on_wire(each) for key, each in value.items()}
    return [on_wire(each) for each in value] if isinstance(value, list) else value


def resource_ways(subject):
    name = "Provider" if subject["kind"] == "provider" else subject["token"].split(":")[2]
    cls = getattr(sdk, name, None) or getattr(sdk, name + "_")
    module = sys.modules[cls.__module__]
    args_type = getattr(sdk, module.__all__[0])
    inputs, outputs = subject["inputs"], subject["outputs"]

    async def read(resource):
        await resource.urn.future()
        return {wire: on_wire(await getattr(resource, python_names(cls)[wire]).future()) for wire in outputs}

    yield "args", lambda: read(cls("args", spelt(inputs, args_type, True)))
    yield "dicts", lambda: read(cls("dicts", **keywords(cls._internal_init, inputs, python_names(args_type), False)))
    if subject["kind"] == "resource":
        yield "get", lambda: read(cls.get("get", "an-id", **keywords(cls.get, outputs, python_names(cls), False)))


def function_ways(subject):
    plain = functions[subject["token"].split(":")[2].replace("_", "").lower()]
    result_type, _, _, output = (getattr(sdk, name) for name in sys.modules[plain.__module__].__all__)

    async def read(function, as_args):
        result = function(**keywords(function, subject["inputs"], python_names(result_type), as_args))
        return on_wire(await (result.future() if function is output else result))

    yield "args", lambda: read(plain, True)
    yield "dicts", lambda: read(plain, False)
    yield "output", lambda: read(output, False)


async def main():
    pulumi.runtime.set_mocks(Mocks(), preview=False, monitor=Monitor(Mocks()))
    await wait_for_rpcs()
    calls = {}
    for subject in subjects:
        for way, build in (function_ways if subject["kind"] == "function" else resource_ways)(subject):
            read = await build()
            calls.setdefault(subject["token"], {})[way] = {**requests.pop(), "read": read}
    print(json.dumps({"packages": packages, "calls": calls}))


sdk = importlib.import_module("pulumi_" + sys.argv[1].replace("-", "_"))
exported = [getattr(sdk, name) for name in dir(sdk) if name.startswith("get")]
functions = {
    function.__name__.replace("_", ""): function
    for function in exported
    if callable(function) and function.__name__ == sys.modules[function.__module__].__all__[2]
}
asyncio.run(main())
