import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

const DISCOVERY: Record<string, object> = {
  "/version": { major: "1", minor: "33", gitVersion: "v1.33.0" },
  "/api": { kind: "APIVersions", versions: ["v1"] },
  "/api/v1": {
    kind: "APIResourceList",
    groupVersion: "v1",
    resources: [{ name: "secrets", kind: "Secret", namespaced: true }],
  },
  "/apis": { kind: "APIGroupList", groups: [] },
};

/** As much of Kubernetes as Helm needs to install an empty chart: a place for the secret that records the release. */
export async function mockCluster() {
  let secret: any;
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    // The request is in protobuf, and the release in it is gzip in base64.
    const [release] = /H4sI[\w+/=]+/.exec(await text(request)) ?? [];
    if (release) secret = { apiVersion: "v1", kind: "Secret", data: { release: btoa(release) } };
    const list = { apiVersion: "v1", kind: "SecretList", items: secret ? [secret] : [] };
    const secrets = request.method === "GET" && path.endsWith("/secrets") ? list : secret;
    const body = path.includes("/secrets") ? secrets : DISCOVERY[path];
    response.writeHead(body ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(body ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The values that the release was installed with. */
    values: () => JSON.parse(gunzipSync(Buffer.from(atob(secret.data.release), "base64")).toString()).config,
    close: () => server.close(),
  };
}
