// Runs in a worker before Pyodide, and keeps its two wasm-gc modules from Apple's browsers.
//
// iOS 18 accepts those modules, and then hangs or crashes the tab (pyodide/pyodide#5428 and #5670).
// Pyodide has JavaScript for a browser that refuses them. A worker can't tell an iPad from a Mac,
// and a chat app's browser names no true version, so all of Apple's engine is spared.

const EXPORTS = /trampoline_call|JsvError_Check/;
// In bytes. Pyodide's main module is megabytes long, and imports one of those names.
const LARGEST = 10_000;

const { userAgent } = navigator;

/** @param {AllowSharedBufferSource} bytes */
function refuseGc(bytes) {
  if (bytes.byteLength < LARGEST && EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-gc is switched off");
}

if ("WebAssembly" in globalThis && /AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent)) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes, ...rest) => {
    refuseGc(bytes);
    return compile(bytes, ...rest);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(target, parameters) {
      refuseGc(parameters[0]);
      return Reflect.construct(target, parameters);
    },
  });
}

export {};
