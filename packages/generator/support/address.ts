import * as cdktf from "cdktf";
import { asText, expression, isIdentifier, quote } from "./tokens";

/** Text with a reference or a call in it, such as `${each.key}`, which the runtime's `lookup` has always interpolated. */
const TEMPLATE = /^(?:[^"\\\n$%]*\$\{[A-Za-z_][\w-]*[.(][^"{}\n]*\})+[^"\\\n$%]*$/;

/**
 * The way to a value in Terraform's language. The runtime's own classes join such paths as text, which goes wrong
 * below a set and for most map keys.
 */
export class Address {
  private readonly toToken: (path: string) => cdktf.IResolvable;
  private readonly path: string;

  private constructor(toToken: (path: string) => cdktf.IResolvable, path: string) {
    this.toToken = toToken;
    this.path = path;
  }

  static ofElement(element: cdktf.IInterpolatingParent & cdktf.ITerraformAddressable): Address {
    // Without parentheses Terraform takes a bracket after a resource for an instance key.
    const whole = (path: string): cdktf.IResolvable => expression("(", cdktf.Token.asAny(element.fqn), ")", path);
    return new Address(
      (path) => (path.startsWith(".") ? element.interpolationForAttribute(path.slice(1)) : whole(path)),
      "",
    );
  }

  static of(token: cdktf.IResolvable): Address {
    return new Address((path) => (path === "" ? token : expression(token, path)), "");
  }

  token(): cdktf.IResolvable {
    return this.toToken(this.path);
  }

  attribute(name: string): Address {
    return this.followedBy(isIdentifier(name) ? `.${name}` : `[${quote(name)}]`);
  }

  /** An element of a list or map. The key may be a token. */
  element(key: string | number): Address {
    const isPlain = typeof key === "number" ? !cdktf.Token.isUnresolved(key) : /^[\w-]+$/.test(key);
    if (isPlain) return this.followedBy(`[${JSON.stringify(key)}]`);
    if (typeof key === "string" && TEMPLATE.test(key) && !cdktf.Token.isUnresolved(key))
      return this.followedBy(`["${key}"]`);
    // Other keys stay outside the reference. The runtime names the output for another stack after the reference,
    // less its punctuation, so that "a.b" would get the value of "ab".
    const index = typeof key === "number" ? cdktf.Token.asAny(key) : asText(key);
    return Address.of(expression(this.token(), "[", index, "]"));
  }

  /** A set has no indexes until it is made a list. */
  asList(): Address {
    return Address.of(expression("tolist(", this.token(), ")"));
  }

  /** An object as a list of one, or of none if it is null. */
  splat(): Address {
    return Address.of(expression("(", this.token(), "[*])"));
  }

  followedBy(step: string): Address {
    return new Address(this.toToken, this.path + step);
  }
}
