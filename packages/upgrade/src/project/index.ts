// Everything that needs the compiler. Only `loadProjectTools` imports it.
export { planMigration } from "../codemod/migrate";
export { markUses, surveyProgram } from "./impact";
export { displayPath, openProject, UserProgram } from "./program";
