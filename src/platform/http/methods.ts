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
  Object.defineProperty(descriptor.value, 'name', { value: name });
  decorator(owner.prototype, name, descriptor);
  Object.defineProperty(owner.prototype, name, descriptor);
}

/** Puts `wrapper` in a method's place. Nest keeps guards and the like on the function, so they move over with it. */
export function replaceMethod(descriptor: PropertyDescriptor, wrapper: (...values: never[]) => unknown): void {
  const method: () => unknown = descriptor.value;
  for (const key of Reflect.getOwnMetadataKeys(method)) {
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, method), wrapper);
  }
  descriptor.value = Object.defineProperty(wrapper, 'name', { value: method.name });
}

/** Gives the parameters of a method that `replaceMethod` made their decorators, and types for pipes to read. */
export function decorateParameters(target: object, name: string, decorators: readonly ParameterDecorator[]): void {
  Reflect.defineMetadata('design:paramtypes', Array(decorators.length).fill(Object), target, name);
  decorators.forEach((decorate, index) => decorate(target, name, index));
}
