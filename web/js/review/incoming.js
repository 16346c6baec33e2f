// Records that are dropped on the window or pasted into it.

/** @type {Blob | null} */
let waiting = null;

/**
 * @param {(file: Blob) => void} receive
 * @param {AbortSignal} signal
 */
export function listenForRecords(receive, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function take(event, data) {
    const text = data?.getData("text/plain") ?? "";
    const isForAField = event.target instanceof Element && event.target.matches("input, textarea");
    const file = data?.files[0] ?? (/\(\s*;/.test(text) && !isForAField ? new Blob([text]) : null);
    if (!file || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    receive(file);
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}

/**
 * Leaves a file for the review screen.
 * @param {Blob} file
 */
export function handOver(file) {
  waiting = file;
}

export function takeHandedOver() {
  const file = waiting;
  waiting = null;
  return file;
}
