import { planPulumi } from "@gen-bindings/pulumi";
import { typeFilter } from "@gen-bindings/schema";
import { comparePulumiPlans, type Finding } from "@gen-bindings/upgrade";
import { refuseOverrides } from "../targets/pulumi";
import type { CompareRequest } from "./comparers";

export function comparePulumi({ old, new: next, only, project, onWarning }: CompareRequest): Finding[] {
  refuseOverrides([...old.overrides, ...next.overrides]);
  if (project !== undefined)
    onWarning("--project finds uses of cdktf and cdktn bindings only, so it is ignored for Pulumi.");
  return comparePulumiPlans(planPulumi(old.provider, old.only), planPulumi(next.provider, next.only), typeFilter(only));
}
