declare let wasm: { memory: WebAssembly.Memory; __wbindgen_externrefs: WebAssembly.Table };
declare function __wbg_get_imports(): WebAssembly.Imports;
