// Soft bells, made in the browser. On a five-note scale any two of them sound well together.
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
// Steps of the scale, above the note of the tile.
const TUNES = { merge: [0], bake: [0, 2, 5], win: [5, 7, 8, 10, 8, 10], over: [5, 3, 2, 0] };
const HIGHEST_POWER = 13;
const NOTE_SECONDS = 0.11;

const audio = new AudioContext();
// A browser keeps it silent until the player has pressed something.
for (const event of ["keydown", "pointerup", "touchend"]) {
  addEventListener(event, () => audio.state === "running" || audio.resume());
}

/** The higher the tile's power of two, the higher the tune. */
export function play(tune, power = 2) {
  for (const [beat, step] of TUNES[tune].entries()) {
    ring(step + Math.min(power, HIGHEST_POWER) - 2, audio.currentTime + beat * NOTE_SECONDS);
  }
}

function ring(step, start) {
  // Notes that were queued in silence would all sound at once later.
  if (audio.state !== "running") return;
  const semitones = 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
  const tone = new OscillatorNode(audio, { frequency: MIDDLE_C * 2 ** (semitones / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.16, start, 0.004);
  volume.gain.setTargetAtTime(0, start + 0.02, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.6);
}
