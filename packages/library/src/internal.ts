// For the Action, which loads the providers once and then both compares and generates. No part of the public library.
export { checkLoaded } from "./check";
export { type LoadedProject, loadProject, patternsFor } from "./config";
export { versionsIn } from "./config/earlier-versions";
export { versionRecords } from "./config/records";
export { generateLoaded } from "./generate";
export { isSemanticVersion } from "./packaging/names";
export { DEFAULT_PACKAGE_FOLDER, writePackages } from "./packaging/package";
export { languagesOf, placeOf } from "./run";
export { IMPORT_EXTENSIONS, LANGUAGES, RUNTIMES } from "./targets/types";
export { outlinePath } from "./targets/units";
