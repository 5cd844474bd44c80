import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { viteAssets } from "./scripts/assets.mjs";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  plugins: [viteAssets],
  resolve: { alias: [{ find: /^@gen-bindings\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    setupFiles: ["packages/lab/src/testing/setup.ts"],
    // Tests start compilers and Terraform. The limit only catches a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
