// The peer to beat in a browser: the storm model in plain, allocation-free JavaScript.
// node storm.mjs [STORMS]   prints storms per second and the mean of each summary figure.
export const FIGURES = [
  "durationMinutes",
  "peakIntensity",
  "peakMinute",
  "peakWind",
  "peakSurgeMetres",
  "lightningMinutes",
  "lowestComfort",
  "strikeRisk",
  "lethal",
];
const MAX_TICKS = 2000;

function mix(h) {
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

const state = new Int32Array(4);
function draw() {
  let a = state[0],
    b = state[1],
    c = state[2],
    d = state[3];
  const sum = (a + d) | 0,
    word = (((sum << 7) | (sum >>> 25)) + a) >>> 0,
    t = b << 9;
  c ^= a;
  d ^= b;
  b ^= c;
  a ^= d;
  c ^= t;
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = (d << 11) | (d >>> 21);
  return word / 4294967296;
}

// Each point as x, y and the slope that leaves it; the last point repeats the slope that reached it.
function compile(points) {
  return Float64Array.from(
    points.flatMap((p, i) => {
      const j = Math.min(i, points.length - 2),
        a = points[j],
        b = points[j + 1];
      return [p.x, p.y, (b.y - a.y) / (b.x - a.x)];
    }),
  );
}

function sample(curve, x, extend) {
  if (x <= curve[0]) return curve[1];
  const last = curve.length - 3;
  let i = 0;
  while (i < last && x >= curve[i + 3]) i += 3;
  return i === last && !extend ? curve[i + 1] : curve[i + 1] + (x - curve[i]) * curve[i + 2];
}

/** One row of FIGURES for each of the seeds first, first + 1, ... */
export function summarise({ storm, channels, player }, first, count) {
  const { infancy, front, culmination, death } = storm;
  const rainCurve = compile(channels.rain),
    cumulusCurve = compile(channels.cumulus),
    boltCurve = compile(channels.lightning);
  const dt = storm.tickSeconds / 60,
    keep = 1 / (1 + dt / channels.surge.decayMinutes),
    ease = dt / (player.comfortLagMinutes + dt);
  const { cloudGain, gustGain } = channels.wind,
    surgeGain = channels.surge.gain;
  const { comfortLoss, damagePerMinute, strikeChance } = player;
  const out = new Float64Array(count * FIGURES.length);
  for (let n = 0; n < count; n++) {
    const key = mix(first + n);
    for (let i = 0; i < 4; i++) state[i] = mix((key + Math.imul(0x9e3779b9, i + 1)) | 0);
    const frontEnd = infancy.ticks + front.minTicks + ((draw() * (front.maxTicks - front.minTicks + 1)) | 0);
    const culminationEnd =
      frontEnd + culmination.minTicks + ((draw() * (culmination.maxTicks - culmination.minTicks + 1)) | 0);
    let level = 0,
      surge = 0,
      comfort = 100,
      health = 100,
      survival = 1,
      t = 0,
      ended = false;
    let before = sample(rainCurve, 0, true) + sample(cumulusCurve, 0, false);
    let peak = 0,
      peakTick = 0,
      peakWind = cloudGain * sample(cumulusCurve, 0, false),
      peakSurge = 0,
      lit = 0,
      lowest = 100;
    let bias = infancy.bias,
      spread = infancy.spread;
    while (!ended && t < MAX_TICKS) {
      if (t === infancy.ticks) {
        bias = front.bias;
        spread = front.spread;
      }
      if (t === frontEnd) {
        bias = culmination.bias;
        spread = culmination.spread;
      }
      if (t === culminationEnd) {
        bias = death.bias;
        spread = death.spread;
      }
      t++;
      level +=
        bias +
        spread * (2 * draw() - 1) -
        (t > culminationEnd ? death.killPerTick * (t - culminationEnd) : 0);
      if (level < 0) {
        level = 0;
        ended = true;
      }
      const rain = sample(rainCurve, level, false),
        cumulus = sample(cumulusCurve, level, false);
      const drive = sample(rainCurve, level, true) + cumulus,
        bolts = sample(boltCurve, rain, false);
      const wind = cloudGain * cumulus + gustGain * (Math.abs(drive - before) / dt),
        exposure = rain + wind;
      before = drive;
      surge = (surge + surgeGain * rain * rain * dt) * keep;
      comfort += (100 - comfortLoss * exposure - comfort) * ease;
      if (comfort <= 0) {
        comfort = 0;
        health -= damagePerMinute * exposure * dt;
      }
      if (bolts > 0) {
        lit++;
        const risk = strikeChance * bolts * dt;
        survival *= risk < 1 ? 1 - risk : 0;
      }
      if (level > peak) {
        peak = level;
        peakTick = t;
      }
      if (wind > peakWind) peakWind = wind;
      if (surge > peakSurge) peakSurge = surge;
      if (comfort < lowest) lowest = comfort;
    }
    const o = n * FIGURES.length;
    out[o] = t * dt;
    out[o + 1] = peak;
    out[o + 2] = peakTick * dt;
    out[o + 3] = peakWind;
    out[o + 4] = peakSurge;
    out[o + 5] = lit * dt;
    out[o + 6] = lowest;
    out[o + 7] = 1 - survival;
    out[o + 8] = health <= 0 ? 1 : 0;
  }
  return out;
}

if (globalThis.process?.argv[1]?.endsWith("storm.mjs")) {
  const { readFileSync } = await import("node:fs");
  const tuning = JSON.parse(readFileSync(new URL("../../tests/data/default-tuning.json", import.meta.url)));
  const count = Number(process.argv[2] ?? 1e6);
  summarise(tuning, 0, 50000);
  const start = performance.now(),
    rows = summarise(tuning, 0, count),
    seconds = (performance.now() - start) / 1e3;
  const means = FIGURES.map((name, f) => {
    let sum = 0;
    for (let n = 0; n < count; n++) sum += rows[n * FIGURES.length + f];
    return [name, sum / count];
  });
  console.log(JSON.stringify({ stormsPerSecond: Math.round(count / seconds), ...Object.fromEntries(means) }));
}
