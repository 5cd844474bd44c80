import { expect, test } from "vitest";
import { parseProviderRequest, satisfies } from "../src";

const VERSIONS = ["1.0.0", "1.2.0", "1.2.5", "1.3.0", "2.0.0", "2.1.0-beta1"];

test.each([
  [undefined, "2.0.0"],
  ["1", "1.0.0"],
  ["<= 1.2", "1.2.0"],
  ["~> 1", "1.3.0"],
  ["~>1.2", "1.3.0"],
  ["~> 1.2.0", "1.2.5"],
  [">= 1.2, != 1.3.0, < 2", "1.2.5"],
  ["= 2.1.0-beta1", "2.1.0-beta1"],
  [">= 2.1.0-beta1", undefined],
])("the newest version for %s is %s", (constraint, newest) => {
  expect(VERSIONS.findLast((version) => satisfies(version, constraint))).toBe(newest);
});

test.each([
  ["random", { name: "random", source: "random", constraint: undefined }],
  ["UpCloudLtd/UpCloud@>= 5.0, < 6", { name: "upcloud", source: "UpCloudLtd/UpCloud", constraint: ">= 5.0, < 6" }],
  [
    "own-dns=example.com:8443/acme/dns@=1.2",
    { name: "own-dns", source: "example.com:8443/acme/dns", constraint: "=1.2" },
  ],
])("%s is a request", (text, request) => {
  expect(parseProviderRequest(text)).toEqual(request);
});

test.each([
  "",
  "a_b/c",
  "../x",
  "https://example.com/a/b",
  "a/b@",
  "a/b@^1.2",
  "a/b@v1.2.0",
  "a/b@latest",
  "../x=a/b",
  "a/terraform-provider-b",
])("%j is wrong usage", (text) => {
  expect(() => parseProviderRequest(text)).toThrow(expect.objectContaining({ code: "usage" }));
});
