// The typesetting worker's whole program. It is sent as source text, so it may use no name from outside itself.

/** @typedef {{script: Blob, wasm: Blob, layouts: Blob, fonts: Blob[]}} TypesetterFiles */
/** @typedef {{severity: string, message: string, path: string, range: string}} TypstDiagnostic */

export function makerWorker() {
  /** Asks the compiler for its diagnostics as objects. */
  const FULL_DIAGNOSTICS = 3;
  /** @type {any} */
  let compiler;

  const bytesOf = async (/** @type {Blob} */ blob) => new Uint8Array(await blob.arrayBuffer());

  /** @param {Record<string, string>} files base64, by path @param {string} root */
  function addFiles(files, root) {
    for (const [path, base64] of Object.entries(files)) {
      compiler.map_shadow(root + path, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    }
  }

  /** @param {TypesetterFiles} files */
  async function start({ script, wasm, layouts, fonts }) {
    const typst = await import(`data:text/javascript,${encodeURIComponent(await script.text())}`);
    await typst.default({ module_or_path: await bytesOf(wasm) });
    const builder = new typst.TypstCompilerBuilder();
    // The compiler then sees only the files that it is handed, and no package from the web.
    builder.set_dummy_access_model();
    for (const font of fonts) await builder.add_raw_font(await bytesOf(font));
    compiler = await builder.build();
    addFiles(JSON.parse(await layouts.text()), "/");
  }

  /** @param {{layout: string, json: string, images: Record<string, string>}} job */
  function typeset({ layout, json, images }) {
    addFiles(images, "");
    compiler.map_shadow("/data.json", new TextEncoder().encode(json));
    const { result, diagnostics } = compiler.compile(`/print/${layout}.typ`, [], "pdf", FULL_DIAGNOSTICS);
    return { pdf: result, diagnostics };
  }

  self.onmessage = async ({ data }) => {
    try {
      if (data.files) await start(data.files);
      self.postMessage(data.job ? typeset(data.job) : {});
    } catch (error) {
      self.postMessage({ failure: String(error) });
    }
  };
}
