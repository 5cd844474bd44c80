// Small schemas, in the form of `terraform providers schema -json`.

export const optional = (type: unknown = "string", more = {}) => ({ type, optional: true, ...more });
export const required = (type: unknown = "string") => ({ type, required: true });
export const computed = (type: unknown = "string") => ({ type, computed: true });

export function body(fields: Record<string, any>, more = {}) {
  const pick = (isBlock: boolean) =>
    Object.fromEntries(Object.entries(fields).filter(([, field]) => "block" in field === isBlock));
  return { attributes: pick(false), block_types: pick(true), ...more };
}

export const block = (nesting_mode: string, fields: object, more = {}) => ({
  nesting_mode,
  block: body(fields),
  ...more,
});
export const one = (fields: object) => block("list", fields, { max_items: 1 });
export const nested = (nesting_mode: string, attributes: object, flags: object = { optional: true }) => ({
  nested_type: { nesting_mode, attributes },
  ...flags,
});

export const section = (elements: Record<string, object>) =>
  Object.fromEntries(Object.entries(elements).map(([type, fields]) => [type, { version: 0, block: body(fields) }]));

export function schema(resources: Record<string, object>, more = {}) {
  const provider = { provider: { version: 0, block: {} }, resource_schemas: section(resources), ...more };
  return { format_version: "1.0", provider_schemas: { "registry.terraform.io/example/acme": provider } };
}

export const thing = (fields: object, more = {}) => schema({ acme_thing: fields }, more);

const id = { id: computed() };
const zone = { data_source_schemas: section({ acme_zone: id }) };

/** For fixtures/upgrade/renames and by-hand. */
export const ACME = {
  old: schema(
    {
      acme_legacy: id,
      acme_pool: { zone: optional() },
      acme_server: {
        ipv6_state: optional(),
        gone: optional(),
        rule: block("list", { port: required("number") }),
        disk: one({ part: one({ size: optional("number") }) }),
      },
      acme_server_link: id,
    },
    zone,
  ),
  new: schema(
    {
      acme_pool: { zone: required() },
      acme_server: {
        ipv6_state: optional(),
        ipv6state: optional(),
        rule: one({ port: required("number") }),
        disk: block("list", { part: block("list", { size: optional("number") }) }),
        link: one(id),
      },
      acme_server_link: id,
    },
    { data_source_schemas: section({ acme_zone: id, acme_zone_: id }) },
  ),
};
