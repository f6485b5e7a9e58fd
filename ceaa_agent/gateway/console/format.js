// Numbers, units and times, as people read them.

const SYMBOLS = { degC: "°C", degF: "°F", deg: "°", degree: "°", percent: "%" };
const NOISY = /^-?\d+\.\d{7,}(e[-+]?\d+)?$/; // fewer decimals were chosen by someone, as in a latitude
const TIME = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const device = { aheadS: 0, zone: "" };
let routes = [];

export const setRoutes = (given) => (routes = given);
export const allRoutes = () => routes;

export function setClock({ time, zone }) {
  device.aheadS = time - Date.now() / 1000;
  device.zone = zone;
}

export const deviceTime = () => Date.now() / 1000 + device.aheadS;

// In the device's zone, as the agent says its times. Failing that, in the browser's.
export function when(stamp) {
  const date = new Date(stamp * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  try {
    return date.toLocaleString([], { ...TIME, year, timeZone: device.zone });
  } catch {
    return date.toLocaleString([], { ...TIME, year });
  }
}

export const percent = (probability) => `${Math.round(probability * 100)}%`;
export const milliseconds = (ms) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;

const rounded = (number) => String(Number(Math.abs(number) < 1 ? number.toPrecision(3) : number.toFixed(3)));

// Also the numbers of a list, such as "[0.1, 0.2]".
const tidied = (value) => String(value).replace(/[^\s,[\]{}]+/g, (word) => (NOISY.test(word) ? rounded(Number(word)) : word));

export const pairs = (values) =>
  Object.entries(values).map(([key, value]) => `${key}: ${tidied(value)}`).join(" · ");

function withUnit(value, unit) {
  if (!unit || String(value).trim() === "" || !Number.isFinite(Number(value))) return value;
  const symbol = SYMBOLS[unit] ?? unit;
  return `${rounded(Number(value))}${["°", "%"].includes(symbol) ? "" : " "}${symbol}`;
}

const unitsOf = (route) => JSON.parse(route?.extras?.units ?? "{}");

export function slotPairs(routeName, values) {
  const route = routes.find(({ name }) => name === routeName);
  const shown = ([name, value]) => {
    const type = route?.slots[name];
    if (type === "datetime" && Date.parse(value)) return [name, when(Date.parse(value) / 1000)];
    return [name, withUnit(value, type === "duration" ? "s" : unitsOf(route)[name])];
  };
  return pairs(Object.fromEntries(Object.entries(values).map(shown)));
}

// A slot that is named like an attribute sets it, so the two have one unit.
export function attributePairs(entity, attributes) {
  const shown = ([name, value]) => {
    // As the agent reads it: up to 1, a charge is a fraction.
    const isCharge = /^battery([ _]level)?$/i.test(name) || (name === "level" && /battery/i.test(entity));
    if (isCharge && value.trim() && value >= 0) return [name, percent(value <= 1 ? value : value / 100)];
    const units = new Set(routes.map((route) => unitsOf(route)[name]).filter((unit) => typeof unit === "string"));
    return [name, withUnit(value, units.size === 1 && [...units][0])];
  };
  return pairs(Object.fromEntries(Object.entries(attributes).map(shown)));
}
