import { afterAll } from "vitest";
import { removeScratchFolders, scratchFolder } from "../project";
import { mirrorEnvironment } from "../terraform";

// No test reaches a registry or the user's own cache.
Object.assign(process.env, mirrorEnvironment(), { GEN_BINDINGS_CACHE_DIR: scratchFolder() });
afterAll(removeScratchFolders);
