// What the Python and Typst workers have in common.

/** Runs a function's source text as a module worker. From file:// only a data: URL may start one. @param {() => void} program */
export const spawnWorker = (program) => new Worker(`data:text/javascript,${encodeURIComponent(`(${program})()`)}`, { type: "module" });

/** @template T @param {Promise<T>} promise @param {AbortSignal} signal @returns {Promise<T>} */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}
