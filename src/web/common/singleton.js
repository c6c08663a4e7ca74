// Each bundle has its own copy of the modules that it imports, so state that bundles share is kept on `window`.

/** The page's one value of this name, which the first caller creates.
 * @template T @param {string} name @param {() => T} create @returns {T} */
export function singleton(name, create) {
  const key = Symbol.for(`oddrow.${name}`);
  if (!Reflect.has(window, key)) Reflect.set(window, key, create());
  return Reflect.get(window, key);
}
