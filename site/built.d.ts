// What `scripts/build-site` makes, and gives the site's scripts under these names.

declare module "built/catalog" {
  const catalog: unknown;
  export default catalog;
}

/** The JavaScript that calls one WebAssembly module. */
declare module "built/bindings" {
  export default function instantiate(given: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(
    request: string,
    body: Uint8Array,
  ): { reply: string; body: Uint8Array<ArrayBuffer>; free(): void };
}

/** The file of that module, beside the Worker's script. */
declare const MODULE_FILE: string;
/** The folder that holds all files of this version of the site. */
declare const VERSION: string;
/** The paths in that folder. */
declare const FILES: string[];
