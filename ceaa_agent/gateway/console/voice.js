// The microphone button, and replies read aloud.

import { call, download, newId, who } from "./api.js";
import { tryOut, watch } from "./chat.js";
import { attempt, find, showProblem } from "./dom.js";

const RATE = 16000;
const LONGEST_MS = 30000;
const microphone = find("#microphone");
let recorder = null;
let speakers = null;
let speaking = new AbortController();
let recording = new AbortController();

// Browsers record in formats of their own, and each can decode its own.
async function asWav(data) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await data.arrayBuffer());
  const samples = Int16Array.from(sound.getChannelData(0), (x) => Math.max(-1, Math.min(1, x)) * 32767);
  const size = samples.byteLength;
  const format = [new Uint16Array([1, 1]), new Uint32Array([RATE, 2 * RATE]), new Uint16Array([2, 16])];
  const length = (bytes) => new Uint32Array([bytes]);
  return new Blob(["RIFF", length(36 + size), "WAVEfmt ", length(16), ...format, "data", length(size), samples]);
}

function play(sound, signal) {
  return new Promise((resolve) => {
    const source = new AudioBufferSourceNode(speakers, { buffer: sound });
    source.connect(speakers.destination);
    source.onended = resolve;
    signal.addEventListener("abort", () => source.stop());
    microphone.dataset.speaking = "true";
    source.start();
  }).finally(() => delete microphone.dataset.speaking);
}

// Each sentence is fetched while the one before it plays.
function reader(signal) {
  let played = Promise.resolve();
  return (input) => {
    if (signal.aborted || !/[\p{L}\p{N}]/u.test(input)) return;
    const sound = download("audio/speech", { input, response_format: "wav" })
      .then((content) => speakers.decodeAudioData(content))
      .catch((error) => (signal.aborted ? null : showProblem(error)));
    played = played.then(() => sound).then((ready) => ready && !signal.aborted && play(ready, signal));
  };
}

export const fallSilent = () => speaking.abort();

// What one user has said must not become the next one's.
export function discardRecording() {
  recording.abort();
  if (recorder?.state === "recording") recorder.stop();
}

async function trySpeech(sound, discarded) {
  const { text } = await call("POST", "audio/transcriptions", { sound, patient: true });
  if (!text) throw new Error("No speech was heard in the sound.");
  if (!discarded.aborted) await tryOut(text);
}

// Once it is silenced, a turn that generates is cancelled. An action goes on.
async function takeTurn(sound, silenced) {
  const address = { user: who.user, session: who.session, request_id: newId() };
  const begun = await call("POST", "audio/turns", { query: { ...address, detach: true }, sound, patient: true });
  if (!begun.heard) throw new Error(begun.text);
  const read = reader(silenced);
  let spoken = 0;
  watch(address.request_id, ({ streamed, reply }) => {
    if (reply) return read(reply.text.startsWith(streamed.trimEnd()) ? reply.text.slice(spoken) : reply.text);
    if (silenced.aborted && streamed) return call("POST", "turns/cancel", { body: address }).catch(showProblem);
    const whole = /^.*([.!?]\s|[。！？\n])/s.exec(streamed.slice(spoken))?.[0] ?? "";
    spoken += whole.length;
    read(whole);
  });
}

async function record() {
  fallSilent();
  recording = new AbortController();
  const discarded = recording.signal;
  const beganAsTrial = find("#try").checked;
  speakers ??= new AudioContext();
  if (!navigator.mediaDevices) throw new Error("A browser gives the microphone only to HTTPS or localhost.");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => {
    throw new Error(`The microphone cannot be used: ${error.message}.`);
  });
  recorder = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  const limit = setTimeout(() => recorder.stop(), LONGEST_MS);
  recorder.start();
  if (discarded.aborted) recorder.stop();
  microphone.ariaPressed = "true";
  microphone.textContent = "Done";
  const data = await recorded;
  clearTimeout(limit);
  for (const track of stream.getTracks()) track.stop();
  recorder = null;
  microphone.ariaPressed = "false";
  microphone.textContent = "Speak";
  const sound = await asWav(data).catch(() => null);
  if (discarded.aborted) return;
  if (!sound) throw new Error("Nothing was recorded.");
  if (beganAsTrial || find("#try").checked) return trySpeech(sound, discarded);
  speaking = new AbortController();
  await takeTurn(sound, speaking.signal);
}

let busy = false;
microphone.onclick = async () => {
  if (recorder) return recorder.stop();
  if (busy) return;
  busy = true;
  await attempt("Speak", record);
  busy = false;
};
