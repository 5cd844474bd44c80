import type { Alias, Helpers, Owner } from "../plan/types";
import { camel, claim, identifier, upperFirst } from "./casing";
import {
  isConfigOnlyMember,
  isEverReserved,
  isRefusedByJsii,
  PEER_RENAMES,
  reservedMembers,
  SILENTLY_OVERRIDDEN,
} from "./reserved";

export interface MemberRequest {
  readonly wire: string;
  readonly pinned: string | undefined;
  readonly settable: boolean;
  readonly hasPut: boolean;
  readonly hasReset: boolean;
}

export interface MemberNames extends Helpers {
  readonly name: string;
  readonly alias: Alias | undefined;
  /** The field that has the name which this one would have had. */
  readonly lostTo: string | undefined;
}

interface Natural {
  /** What `cdktf get` calls the field, whether that works or not. */
  readonly peer: string;
  readonly portable: string;
  readonly suffix: string;
}

const naturalNames = new Map<string, Natural>();
const SCRIPT_IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

function naturalName(wire: string): Natural {
  let natural = naturalNames.get(wire);
  if (!natural) {
    const rename = (name: string): string => PEER_RENAMES.get(name) ?? name.replace(/^get(?=[A-Za-z])/, "fetch");
    const name = rename(identifier(wire));
    const portable = isRefusedByJsii(name) ? `${name}Attribute` : name;
    natural = { peer: rename(camel(wire)), portable, suffix: upperFirst(portable) };
    naturalNames.set(wire, natural);
  }
  return natural;
}

/** Such names differ in camel case as they do in snake case, and none is like a helper's or starts with `get`. */
const PLAIN_WIRE = /^(?!get|put_|reset_)(?!.*(?:\d[a-z]|_input$))[a-z][a-z0-9]*(?:_[a-z][a-z0-9]*)*$/;
const plainNames = new Map<string, MemberNames | null>();

/** The names of a field that no other such field can clash with, in any class. Nearly all fields are such. */
export function uncontestedNames(wire: string): MemberNames | null {
  let names = plainNames.get(wire);
  if (names === undefined) {
    names = null;
    const name = PLAIN_WIRE.test(wire) ? camel(wire) : undefined;
    if (name !== undefined && !isEverReserved(name)) {
      const suffix = upperFirst(name);
      const input = `${name}Input`;
      names = { name, put: `put${suffix}`, reset: `reset${suffix}`, input, alias: undefined, lostTo: undefined };
    }
    plainNames.set(wire, names);
  }
  return names;
}

/** Names the members of one class: fields first, then their helpers, all from one table. */
export function nameMembers(owner: Owner, requests: readonly MemberRequest[]): MemberNames[] {
  const reserved = reservedMembers(owner);
  const holders = new Map<string, MemberRequest>();
  const wanted = requests.map((request) => {
    const { portable } = naturalName(request.wire);
    const isReserved = reserved.has(portable) || (request.settable && isConfigOnlyMember(owner, portable));
    const name = request.pinned ?? (isReserved ? `${portable}Attribute` : portable);
    // As in `cdktf get`, the last of two fields has the name. One that was renamed to it does not count.
    const holder = holders.get(name);
    if (
      !holder ||
      (holder.pinned === undefined && (request.pinned !== undefined || name === naturalName(request.wire).peer))
    ) {
      holders.set(name, request);
    }
    return name;
  });
  const taken = new Set(holders.keys());
  const take = (name: string): string => claim(taken, reserved.has(name) ? `${name}A` : name);
  const names = wanted.map((name, index) => (holders.get(name) === requests[index] ? name : take(name)));
  const helpersOf = (request: MemberRequest, name: string): Helpers => {
    const natural = naturalName(request.wire);
    const suffix = name === natural.portable ? natural.suffix : upperFirst(name);
    return {
      put: request.hasPut ? take(`put${suffix}`) : undefined,
      reset: request.hasReset ? take(holders.has(`reset${suffix}`) ? `resetTf${suffix}` : `reset${suffix}`) : undefined,
      input: request.settable ? take(holders.has(`${name}Input`) ? `${name}TfInput` : `${name}Input`) : undefined,
    };
  };
  const aliasOf = (request: MemberRequest, name: string): Alias | undefined => {
    const { peer } = naturalName(request.wire);
    if (peer === name || request.pinned !== undefined || taken.has(peer) || !SCRIPT_IDENTIFIER.test(peer))
      return undefined;
    if (SILENTLY_OVERRIDDEN.has(peer)) return request.settable ? { name: peer, helpers: undefined } : undefined;
    if (reserved.has(peer) || isConfigOnlyMember(owner, peer)) return undefined;
    return { name: take(peer), helpers: helpersOf(request, peer) };
  };
  return requests.map((request, index) => {
    const name = names[index] as string;
    const { put, reset, input } = helpersOf(request, name);
    const lostTo = name === wanted[index] ? undefined : holders.get(wanted[index] as string)?.wire;
    return { name, put, reset, input, alias: aliasOf(request, name), lostTo };
  });
}
