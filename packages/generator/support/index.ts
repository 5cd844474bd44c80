// What the generated classes do at run time. It is no part of the bindings' API.
export { bindAction, bindEphemeral, bindList, importByIdentity, toQuery, triggerOn } from "./elements";
export type { Table } from "./fields";
export { bindFunctions, functionsOf, invoke } from "./functions";
export { bindProvider, providerAttributes, providerHclAttributes } from "./provider";
export { attributes, hclAttributes, metaArguments, toHcl, toJson } from "./synthesis";
export { bindElement, bindObject, entry, get, input, item, read, set, write } from "./views";
