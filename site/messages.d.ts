// What passes between a page and a Worker of the application.

/** A request, as `ask` of the back end gets it. */
export interface Job {
  id: number;
  path: string;
  body?: string | Blob;
  token?: string;
  /** Nothing is stored before this time. */
  notBefore?: number;
  /** The neural network's file. A Worker that was started again reads it before the job. */
  network?: Blob;
  /** The address of a Blob, which the page revokes to cancel the job. */
  flag: string;
  /** One that is never revoked. */
  standingFlag: string;
}

export interface Answer {
  body: string | Uint8Array<ArrayBuffer>;
  isRefusal: boolean;
  /** The games that were stored on the way. */
  stored: { id: string; seq: number }[];
  computerTurn?: ComputerTurn | null;
}

export interface ComputerTurn {
  id: string;
  seq: number;
  pause_ms: number;
  needs_network: boolean;
}

/** The Worker is ready; it is of no more use, for the cause that a refusal's code names; or a job is done. */
export type WorkerMessage = { module: WebAssembly.Module } | { failure: string } | { id: number; answer: Answer };
