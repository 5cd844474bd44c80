// Builds each subject on stdin with a Node.js SDK, and prints what Pulumi's mock monitor got. wire.ts judges it.
const { json } = require("node:stream/consumers");
const pulumi = require("@pulumi/pulumi");
const { MockMonitor } = require("@pulumi/pulumi/runtime/mocks");

const packages = [];
const requests = [];

function watch(method, note) {
  const original = MockMonitor.prototype[method];
  MockMonitor.prototype[method] = function (request, callback) {
    note(request);
    return original.call(this, request, callback);
  };
}

function note(request, token, sent) {
  const secretOutputs = request.getAdditionalsecretoutputsList?.().toSorted();
  requests.push({ token, packageRef: request.getPackageref(), sent: sent.toJavaScript(), secretOutputs });
}

watch("registerResource", (request) => note(request, request.getType(), request.getObject()));
watch("readResource", (request) => note(request, request.getType(), request.getProperties()));
watch("invoke", (request) => note(request, request.getTok(), request.getArgs()));
watch("registerPackage", (request) => {
  const { name, version, parameterization } = request.toObject();
  packages.push({ name, version, parameterization });
});

function waysOf(sdk, { kind, token, inputs, outputs }) {
  const name = kind === "provider" ? "Provider" : token.split(":")[2];
  if (kind === "function") {
    const output = sdk[`${name}Output_`] ?? sdk[`${name}Output`];
    const args = Object.keys(inputs).length > 0 ? [inputs] : [];
    return { plain: () => sdk[name](...args), output: () => output(...args).promise() };
  }
  const read = async (resource) => {
    await resource.urn.promise();
    const entries = Object.keys(outputs).map(async (key) => [key, await resource[key].promise()]);
    return Object.fromEntries(await Promise.all(entries));
  };
  const ways = { new: () => read(new sdk[name]("new", inputs)) };
  return kind === "provider" ? ways : { ...ways, get: () => read(sdk[name].get("get", "an-id", outputs)) };
}

async function main() {
  const subjects = await json(process.stdin);
  const answers = new Map(subjects.map(({ token, outputs }) => [token, outputs]));
  await pulumi.runtime.setMocks({
    newResource: ({ type }) => ({ id: "an-id", state: answers.get(type) ?? {} }),
    call: ({ token }) => answers.get(token),
  });
  const sdk = require(process.argv[2]);
  const calls = {};
  for (const subject of subjects) {
    calls[subject.token] = {};
    for (const [way, build] of Object.entries(waysOf(sdk, subject))) {
      const read = await build();
      calls[subject.token][way] = { ...requests.findLast(({ token }) => token === subject.token), read };
      requests.length = 0;
    }
  }
  console.log(JSON.stringify({ packages, calls }));
}

main();
