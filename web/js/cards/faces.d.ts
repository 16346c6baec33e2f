// The server makes `faces.js` from `crates/print/src/faces.json`, which the printed cards use too.

export type Mark =
  | { stones: "own" | "other" | "white"; at: [number, number][] }
  | { path: string; look: string }
  | { text: string; size: number; at: [number, number]; look: string };

export type Face = { suit: "shape" | "help" | "harm" | "trick"; en: string; ru: string; emblem: Mark[] };

/** Each action's face by its id, and the face of all shapes under `shape`. */
export const FACES: Record<string, Face>;
