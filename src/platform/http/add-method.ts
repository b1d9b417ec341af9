/** Gives a controller or resolver a decorated method, for routes and queries that come from a table. */
export function addMethod<Instance extends object, Argument>(
  owner: { prototype: Instance },
  name: string,
  decorator: (target: object, name: string, descriptor: PropertyDescriptor) => void,
  method: (instance: Instance, argument: Argument) => unknown,
): void {
  const descriptor: PropertyDescriptor = {
    value(this: Instance, argument: Argument) {
      return method(this, argument);
    },
  };
  decorator(owner.prototype, name, descriptor);
  Object.defineProperty(owner.prototype, name, descriptor);
}
