// Quiet sounds, synthesised so that there is nothing to download.

import { prefs } from "./prefs.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only once it has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (prefs.sound) audio ??= new AudioContext();
    if (audio?.state === "suspended") audio.resume();
  });
}

/** @type {Record<"stone" | "capture" | "card" | "chime" | "win" | "turn" | "message" | "hurry", (audio: AudioContext) => void>} */
const sounds = {
  stone(audio) {
    fade(audio, noise(audio, 2200, 1.5), { volume: 0.5, seconds: 0.05 });
    fade(audio, tone(audio, 310), { volume: 0.16, seconds: 0.07 });
  },
  capture(audio) {
    sounds.stone(audio);
    for (const delay of [0.16, 0.23, 0.28]) fade(audio, noise(audio, 3400, 4), { volume: 0.4, seconds: 0.04, delay });
  },
  card(audio) {
    fade(audio, noise(audio, 3000, 0.6), { volume: 0.07, seconds: 0.2, attack: 0.06 });
  },
  chime(audio) {
    fade(audio, tone(audio, 659), { volume: 0.05, seconds: 0.6 });
    fade(audio, tone(audio, 880), { volume: 0.05, seconds: 0.8, delay: 0.14 });
  },
  win(audio) {
    for (const [index, pitch] of [523, 659, 784, 1047].entries()) {
      fade(audio, tone(audio, pitch), { volume: 0.07, seconds: 0.4 + 0.2 * index, delay: 0.13 * index });
    }
  },
  turn(audio) {
    fade(audio, tone(audio, 784), { volume: 0.07, seconds: 0.5, delay: 0.18 });
  },
  message(audio) {
    fade(audio, tone(audio, 1047), { volume: 0.04, seconds: 0.15 });
  },
  hurry(audio) {
    for (const delay of [0, 0.16, 0.32]) fade(audio, tone(audio, 988), { volume: 0.09, seconds: 0.12, delay });
  },
};

/** @param {keyof typeof sounds} name */
export function playSound(name) {
  if (prefs.sound && audio?.state === "running") sounds[name](audio);
}

/** @typedef {{ source: AudioScheduledSourceNode, output: AudioNode }} Voice */

/** @type {(audio: AudioContext, frequency: number) => Voice} */
function tone(audio, frequency) {
  const source = new OscillatorNode(audio, { frequency });
  return { source, output: source };
}

/** @type {(audio: AudioContext, frequency: number, sharpness: number) => Voice} */
function noise(audio, frequency, sharpness) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  return { source, output: source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: sharpness })) };
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 * @param {{ volume: number, seconds: number, delay?: number, attack?: number }} envelope
 */
function fade(audio, { source, output }, { volume, seconds, delay = 0, attack = 0.002 }) {
  const start = audio.currentTime + delay;
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + attack);
  level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
