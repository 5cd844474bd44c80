import { addFieldMembers, structProperties } from "../api/fields";
import type { ApiMember } from "../api/types";
import type { ElementModule, FieldPlan, StructPlan } from "../plan/types";
import { printMember, printStructProperty } from "./members";
import { tableEntry } from "./tables";

/** What fields add to a struct, to its table and to its class. */
export interface FieldsText {
  readonly properties: string;
  readonly table: string;
  readonly members: string;
}

interface FieldText extends FieldsText {
  /** The rest of `properties`, after the address of the module's page. */
  readonly afterPage: string | undefined;
}

/** Stands for the page. No comment has this character otherwise. */
const PAGE = "\0";

/** Prints the fields of one plan. A field without types of its own recurs in many modules, and is printed once. */
export class FieldTexts {
  private readonly runtime: string;
  private readonly known = new Map<FieldPlan, FieldText>();

  constructor(runtime: string) {
    this.runtime = runtime;
  }

  of({ fields }: StructPlan, module: ElementModule, referable: boolean): FieldsText {
    let properties = "";
    let table = "";
    let members = "";
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as FieldPlan;
      const text = field.struct ? this.print(field, module, referable) : this.recall(field, module, referable);
      properties += text.afterPage === undefined ? text.properties : text.properties + module.link + text.afterPage;
      table += text.table;
      members += text.members;
    }
    return { properties, table, members };
  }

  private recall(field: FieldPlan, module: ElementModule, referable: boolean): FieldText {
    let text = this.known.get(field);
    if (!text) {
      text = this.print(field, module, referable);
      this.known.set(field, text);
    }
    return text;
  }

  private print(field: FieldPlan, module: ElementModule, referable: boolean): FieldText {
    const { runtime } = this;
    const one = [field];
    const declared: ApiMember[] = [];
    addFieldMembers(declared, one, referable);
    let properties = "";
    for (const property of structProperties(one, module.link && (field.struct ? module.link : PAGE))) {
      properties += printStructProperty(property, runtime);
    }
    const page = field.struct ? -1 : properties.indexOf(PAGE);
    return {
      properties: page < 0 ? properties : properties.slice(0, page),
      afterPage: page < 0 ? undefined : properties.slice(page + 1),
      table: tableEntry(field, runtime),
      // Joining gives one flat string, which is quick to copy each time that it is used.
      members: declared.map((member) => printMember(member, module, runtime)).join(""),
    };
  }
}
