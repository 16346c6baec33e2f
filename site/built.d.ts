// What `scripts/build-site` makes, and gives the site's scripts under these names.

declare module "built/catalog" {
  const catalog: unknown;
  export default catalog;
}

/** The neural network's file, beside the page; null if the site has none. */
declare module "built/network" {
  const network: { file: string; bytes: number } | null;
  export default network;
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
/** Whether the site was built with a neural network. */
declare const SITE_HAS_NETWORK: boolean;
/** The folder that holds all files of this version of the site. */
declare const VERSION: string;
/** The paths in that folder. */
declare const FILES: string[];
