/**
 * Replaces a method on one object. jsii allows no base class of ours between the runtime's and the generated ones,
 * so this is how shared behaviour gets in.
 */
export function amend(
  target: object,
  name: string,
  method: (original: () => any, ...parameters: any[]) => unknown,
): void {
  const previous = (target as any)[name];
  Object.defineProperty(target, name, {
    configurable: true,
    writable: true,
    value: (...parameters: unknown[]) => method(() => previous.apply(target, parameters), ...parameters),
  });
}
