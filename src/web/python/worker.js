// The worker's whole program. It is sent as source text, so it may use no name from outside itself.

export function pythonWorker() {
  const BURST = 200;
  const BURST_MS = 100;
  const post = (/** @type {object} */ message) => self.postMessage(message);
  /** @type {(job: string, show: (chunk: string) => void) => string} */
  let runInPage;
  /** @type {string[]} */
  let held = [];
  let burstStart = 0;
  let burstLength = 0;

  /** @param {Record<string, string>} assets base64, by file name */
  async function start(assets) {
    const load = (/** @type {string} */ name) => import(`data:text/javascript;base64,${assets[name]}`);
    // Pyodide fetches its parts by name. It gets them from the page, and nothing from anywhere else.
    self.fetch = async (resource) => {
      const name = String(resource).split("/").pop() ?? "";
      if (!Object.hasOwn(assets, name)) throw new TypeError("a cell cannot use the network");
      const text = atob(assets[name]);
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      return new Response(bytes, { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
    };
    const { loadPyodide } = await load("pyodide.mjs");
    const { default: createPyodideModule } = await load("pyodide.asm.mjs");
    const pyodide = await loadPyodide({
      createPyodideModule,
      indexURL: "assets://pyodide/",
      env: { PYTHONHASHSEED: "0" },
    });
    for (const name of ["harness.py", "pixels.py"]) {
      const source = await (await self.fetch(name)).text();
      pyodide.FS.writeFile(`${pyodide._api.sitePackages}/${name}`, source);
    }
    runInPage = pyodide.pyimport("harness").run_in_page;
  }

  /** Sends output at once, unless it comes in a flood, which would freeze the page.
   * @param {string} chunk JSON; "null" asks for what is held to be sent */
  function show(chunk) {
    const now = performance.now();
    if (now - burstStart > BURST_MS) {
      burstStart = now;
      burstLength = 0;
    }
    if (chunk !== "null") held.push(chunk);
    if (held.length && (chunk === "null" || burstLength++ < BURST)) {
      post({ chunks: held });
      held = [];
    }
  }

  // Pyodide only logs a failure to compile its WebAssembly, and would leave the page waiting.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => instantiate(...args).catch((error) => {
    post({ failure: String(error) });
    throw error;
  });

  self.onmessage = async ({ data }) => {
    try {
      if (data.assets) {
        await start(data.assets);
        post({});
      } else {
        const report = runInPage(data.job, show);
        show("null");
        post({ report });
      }
    } catch (error) {
      post({ failure: String(error) });
    }
  };
}
