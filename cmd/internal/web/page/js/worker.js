// A worker: it starts the engine that the first message brings, and hands it all the later ones.

/** @type {Promise<(message: unknown) => void> | undefined} */
let engine;

self.onmessage = ({ data }) => {
  if (engine) engine.then((receive) => receive(data)).catch(reportError);
  else engine = start(data);
};

/** @param {{module: WebAssembly.Module, runtime: string}} program */
async function start({ module, runtime }) {
  await import(runtime);
  const scope = /** @type {any} */ (self); // Go's runtime adds Go to it, and the engine adds receive.
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(() => reportError(new Error("the engine has stopped")));
  return scope.receive;
}

export {};
