import { ts } from "ts-morph";
import type { Flow, Flows } from "../project/flows";
import { isLiteralProperty, isUntyped, type LiteralProperty, presentParts } from "../project/syntax";
import { areAlike, type Job, type Treatment } from "./job";
import { renameKey } from "./names";
import type { ValueMender } from "./values";

// The user's properties that become a changed field are mended where they are written, if nothing else depends on
// their old shape. Otherwise the object stays as it is, and a mended copy is made where it is handed over.

interface Need extends Flow {
  readonly treatment: Treatment;
}

export class PropertyMender {
  private readonly job: Job;
  private readonly values: ValueMender;
  private readonly flows: Flows;
  private readonly needs: Need[] = [];
  private readonly chosen = new Map<LiteralProperty, Treatment>();

  constructor(job: Job, values: ValueMender, flows: Flows) {
    this.job = job;
    this.values = values;
    this.flows = flows;
  }

  /** Decides which properties change where they are written, and makes them followers. */
  choose(): void {
    const { job } = this;
    for (const flow of this.flows.flows) {
      const treatment = job.treatmentAt(flow.site, flow.to);
      const isOld =
        treatment?.rename || (treatment && this.values.hasOldShape(job.checker.getTypeOfSymbol(flow.from), treatment));
      if (treatment && isOld) this.needs.push({ ...flow, treatment });
    }
    const groupOf = this.groups();
    for (const { site, from, treatment } of this.needs) {
      for (const declaration of from.declarations ?? []) {
        const group = [...groupOf(declaration)];
        const canAllChange = group.every(
          (member) =>
            member &&
            (isLiteralProperty(member) ? job.program.isOwn(member) : areAlike(job.treatmentOf(member), treatment)),
        );
        const isWrittenHere = declaration.parent === site;
        for (const member of canAllChange ? group : isWrittenHere ? [declaration] : []) {
          if (member && isLiteralProperty(member)) this.chosen.set(member, treatment);
        }
      }
    }
    for (const [property, treatment] of this.chosen) {
      job.followers.set(property, treatment);
      if (treatment.rename) renameKey(job, property.name, treatment);
    }
  }

  mend(): void {
    const { job } = this;
    for (const [property, treatment] of this.chosen) {
      this.values.mend(ts.isPropertyAssignment(property) ? property.initializer : property.name, treatment);
    }
    const isMet = ({ from, treatment }: Need): boolean =>
      !!from.declarations?.length &&
      from.declarations.every((declaration) => areAlike(job.treatmentOf(declaration), treatment));
    const open = this.needs.filter((need) => !isMet(need));
    const direct = open.filter(({ isDirect }) => isDirect);
    for (const site of new Set(direct.map((need) => need.site))) {
      const needs = new Map(direct.filter((need) => need.site === site).map((need) => [need.from.name, need]));
      this.copyAt(site, [...needs.values()]);
    }
    for (const { site, from, treatment } of open) {
      const isHandled = direct.some(
        (other) => other.from.declarations?.[0] === from.declarations?.[0] && holds(site, other.site),
      );
      if (!isHandled)
        job.leave(site, treatment, `An object inside this has \`${from.name}\`, and other code depends on its shape.`);
    }
  }

  /** Lists the values of type `any` that are given as a struct which changes. */
  listUntyped(): void {
    const { job } = this;
    for (const { site, given, expected } of this.flows.gifts) {
      const treatment =
        isUntyped(given) &&
        expected
          .getProperties()
          .map(({ valueDeclaration }) => valueDeclaration && job.treatmentOf(valueDeclaration))
          .find(Boolean);
      if (treatment) job.leave(site, treatment, "This value has no type, so it is not known what it holds.");
    }
  }

  /** Declarations that must keep one shape, as values pass between them. `undefined` stands for unknown code. */
  private groups(): (declaration: ts.Node) => ReadonlySet<ts.Node | undefined> {
    const { program } = this.job;
    const links = new Map<ts.Node | undefined, Set<ts.Node | undefined>>();
    for (const { from, to } of this.flows.flows) {
      const all = [...(from.declarations ?? []), ...(to?.declarations?.length ? to.declarations : [undefined])];
      // Only literals lead further: two that go to one field need not have anything to do with each other.
      for (const member of all.filter((node) => node && isLiteralProperty(node) && program.isOwn(node))) {
        links.set(member, new Set([...(links.get(member) ?? []), ...all]));
      }
    }
    return (declaration) => {
      const group = new Set<ts.Node | undefined>([declaration]);
      for (const member of group) for (const other of links.get(member) ?? []) group.add(other);
      return group;
    };
  }

  private copyAt(site: ts.Expression, needs: readonly Need[]): void {
    const { job, values } = this;
    const type = job.checker.getTypeAtLocation(site);
    const refusal = needs.map((need) => this.refusal(type, need)).find(Boolean);
    if (refusal) {
      for (const { treatment } of needs) job.leave(site, treatment, refusal);
      return;
    }
    const entries = (textOf: (name: string) => string): string =>
      needs
        .map(({ from, treatment }) => {
          const value = textOf(from.name);
          const guard = values.canBeAbsent(job.checker.getTypeOfSymbol(from)) ? `${value} && ` : "";
          return `${treatment.rename ?? from.name}: ${treatment.reshape ? `${guard}[${value}]` : value}`;
        })
        .join(", ");
    const spread = ts.isObjectLiteralExpression(site) ? this.onlySpreadWith(site, needs) : undefined;
    const source = spread?.expression ?? site;
    const canReread =
      values.isPlain(source) &&
      !values.isMendedRead(source) &&
      !values.canBeAbsent(job.checker.getTypeAtLocation(source)) &&
      needs.every(({ from, treatment }) => !treatment.rename && values.isData(from.name, from));
    const reread = entries((name) => `${source.getText()}.${name}`);
    if (canReread && spread) {
      job.edits.wrap(spread, "value", "", `, ${reread}`);
    } else if (canReread) {
      const [open, close] = ts.isArrowFunction(site.parent) ? ["({", "})"] : ["{", "}"];
      job.edits.wrap(site, "copy", `${open} ...`, `, ${reread} ${close}`);
    } else {
      // A field can be called `import`, and a variable cannot.
      const local = (name: string): string => `${name}Value`;
      const pattern = needs.map(({ from }) => `${from.name}: ${local(from.name)}`).join(", ");
      job.edits.wrap(site, "copy", `(({ ${pattern}, ...rest }) => ({ ...rest, ${entries(local)} }))(`, ")");
    }
  }

  private refusal(type: ts.Type, { from, treatment }: Need): string | undefined {
    const { job } = this;
    const parts = presentParts(type);
    const value = job.checker.getTypeOfSymbol(from);
    const owner = `This object has \`${from.name}\``;
    if (from.declarations?.some((declaration) => job.treatmentOf(declaration)))
      return `${owner} from several places, which do not all change.`;
    if (parts.length > 1 || type.isUnion()) return `${owner}, but can be of several types or missing.`;
    if ((type.symbol?.flags ?? 0) & ts.SymbolFlags.Class) return `${owner}, but is of a class and so cannot be copied.`;
    if (treatment.reshape?.kind === "unwrap") return `${owner}, and it is not known how many objects that holds.`;
    return treatment.reshape && isUntyped(value) ? `${owner}, which has no type.` : undefined;
  }

  private onlySpreadWith(literal: ts.ObjectLiteralExpression, needs: readonly Need[]): ts.SpreadAssignment | undefined {
    const has = (property: ts.ObjectLiteralElementLike, name: string): boolean =>
      ts.isSpreadAssignment(property)
        ? presentParts(this.job.checker.getTypeAtLocation(property.expression)).some((part) => part.getProperty(name))
        : property.name.getText() === name;
    const [giver, ...others] = literal.properties.filter((property) =>
      needs.some(({ from }) => has(property, from.name)),
    );
    return giver && others.length === 0 && ts.isSpreadAssignment(giver) ? giver : undefined;
  }
}

function holds(outer: ts.Node, inner: ts.Node): boolean {
  return ts.findAncestor(inner, (node) => node === outer) !== undefined;
}
