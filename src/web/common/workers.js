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

/** Sends a worker a message, and waits for its reply. Before that, it may send chunks of output.
 * @param {Worker} worker @param {object} message @param {(chunk: string) => void} [onChunk] @returns {Promise<any>} */
export function request(worker, message, onChunk = () => {}) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if (data.failure) reject(new Error(data.failure));
      else if (data.chunks) data.chunks.forEach(onChunk);
      else resolve(data);
    };
    worker.postMessage(message);
  });
}
