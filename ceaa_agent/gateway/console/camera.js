// The camera's frame with its boxes, and the picture that goes with the next message.

import { get, wasDropped, who } from "./api.js";
import { attempt, find } from "./dom.js";

const MAX_BYTES = 20 * 2 ** 20;
const [canvas, chooser, button] = ["#frame", "#picture-file", "#picture"].map(find);
let chosen = "";

function drawBox(pen, { label, score, is_sure, box, entity }) {
  const [left, top, right, bottom] = box.map((side, index) => side * (index % 2 ? canvas.height : canvas.width));
  const size = Math.max(12, canvas.width / 30);
  const text = `${entity || label} ${Math.round(100 * score)}%`;
  pen.font = `${size}px system-ui, sans-serif`;
  pen.lineWidth = size / 7;
  pen.fillStyle = pen.strokeStyle = is_sure ? "#19c463" : "#eebb5e";
  pen.strokeRect(left, top, right - left, bottom - top);
  pen.fillRect(left, top, pen.measureText(text).width + 6, size * 1.3);
  pen.fillStyle = "#000";
  pen.fillText(text, left + 3, top + size);
}

// A frame that is no longer current is taken away, and the cause stands in its place.
export async function showCamera() {
  find("#camera").hidden = button.hidden || !who.mayTeach;
  if (find("#camera").hidden) return;
  try {
    const { jpeg, detections } = await get("camera");
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))]));
    Object.assign(canvas, { width: picture.width, height: picture.height, hidden: false });
    const pen = canvas.getContext("2d");
    pen.drawImage(picture, 0, 0);
    for (const one of detections.filter(({ box }) => box.length)) drawBox(pen, one);
    const names = detections.filter(({ is_sure }) => is_sure).map(({ entity, label }) => entity || label);
    find("#camera figcaption").textContent = `Camera: ${names.join(", ") || "nothing that it can name"}`;
  } catch (error) {
    if (wasDropped(error)) return;
    canvas.hidden = true;
    find("#camera figcaption").textContent = error.message;
  }
}

// Gives the chosen picture as a data URL, once.
export function takePicture() {
  const taken = chosen;
  chosen = chooser.value = "";
  button.textContent = "Picture";
  button.ariaPressed = "false";
  return taken;
}

async function choose() {
  const [file] = chooser.files;
  takePicture();
  if (!file) return;
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is larger than the limit of 20 MB.`);
  chosen = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: () => reject(reader.error) });
    reader.readAsDataURL(file);
  });
  button.textContent = `${file.name.slice(0, 16)} ×`;
  button.ariaPressed = "true";
}

button.onclick = () => (chosen ? takePicture() : chooser.click());
chooser.onchange = () => attempt("Picture", choose);
