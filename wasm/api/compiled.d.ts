// The module that Emscripten writes to dist/wasm. Its functions are those of wasm/bindings.

export type Reply = { value: unknown } | { error: { message: string } };
export type Session = { delete(): void };
export type Compiled = Record<string, (args: object) => Reply> & { Session: new () => Session };

export default function instantiate(options?: {
  wasmBinary?: Uint8Array;
  instantiateWasm?: (
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => WebAssembly.Exports,
  ) => WebAssembly.Exports;
}): Promise<Compiled>;
