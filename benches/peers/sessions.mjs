// The peer to beat in a browser: sessions in plain JavaScript, with nothing allocated while they play.
//
// It reads a tuning such as examples/games/race.json, and works out only what promises about its states depend on:
// the schedule, intensity, rain, own channels and the states. Like Stormbook it skips a calm in which nothing moves.
// It has no seasons, places, cues, gains, head start or drivers, none of which those promises meet.

const DEFAULT_RAIN = [
  { x: 0, y: 0 },
  { x: 2, y: 1 },
  { x: 4, y: 5 },
];
const MAX_TICKS = 2000;
const [WALK, TIMELINE, COURSE, KIND] = [0, 1, 3, 4];
const [INTENSITY, RAIN, OWN] = [0, 1, 2];

/** A state's figures in one session. One that never comes has NaN as its first. */
export const FIGURES = ["share", "count", "first", "longest", "longestWithout", "atEnd"];
const [SHARE, COUNT, FIRST, LONGEST, WITHOUT, AT_END] = FIGURES.keys();

function mix(hash) {
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** xoshiro128++, with four words for each stream. */
const luck = new Int32Array(20);

function start(stream, seed) {
  const key = mix(seed);
  for (let word = 4 * stream; word < 4 * stream + 4; word++) {
    luck[word] = mix((key + Math.imul(word + 1, 0x9e3779b9)) | 0);
  }
}

function next(stream) {
  const at = 4 * stream;
  const a = luck[at];
  const b = luck[at + 1];
  const c = luck[at + 2] ^ a;
  const d = luck[at + 3] ^ b;
  const sum = (a + luck[at + 3]) | 0;
  luck[at] = a ^ d;
  luck[at + 1] = b ^ c;
  luck[at + 2] = c ^ (b << 9);
  luck[at + 3] = (d << 11) | (d >>> 21);
  return (((sum << 7) | (sum >>> 25)) + a) | 0;
}

const unit = (stream) => (next(stream) >>> 0) / 4294967296;

/** Each point as x, y and the slope that leaves it. */
function compileCurve(points) {
  const slope = (from, to) => (to ? (to.y - from.y) / (to.x - from.x) : 0);
  return Float64Array.from(points.flatMap((point, i) => [point.x, point.y, slope(point, points[i + 1])]));
}

function sample(curve, x) {
  if (x <= curve[0]) return curve[1];
  let i = 0;
  while (i + 3 < curve.length && x >= curve[i + 3]) i += 3;
  return curve[i + 1] + (x - curve[i]) * curve[i + 2];
}

// The rows below are classes, so that each sort has one shape for the engine to compile against.

class Stage {
  constructor({ minTicks = 0, maxTicks = 0, bias = 0, spread = 0, aim = 0, level = 0, canEnd = false }) {
    this.minTicks = minTicks;
    this.lengths = maxTicks - minTicks + 1;
    this.bias = bias;
    this.spread = spread;
    this.aim = aim;
    this.level = level;
    this.canEnd = canEnd;
  }
}

class Kind {
  constructor({ weight = 1, variety = 0, cooldownMinutes = 0, stages, death }) {
    this.weight = weight;
    this.variety = variety;
    this.cooldownMinutes = cooldownMinutes;
    this.killPerTick = death.killPerTick;
    this.stages = [...stages, { ...death, canEnd: true }].map((stage) => new Stage(stage));
  }
}

class OwnChannel {
  constructor({ mode, minutes = 0, min = 0, max = 100, terms }, slotOf, dt) {
    this.stores = mode === "store";
    this.rate = this.stores ? 1 / (1 + (minutes > 0 ? dt / minutes : 0)) : dt / (minutes + dt);
    this.min = min;
    this.max = max;
    this.sources = Int32Array.from(terms, (term) => slotOf(term.source));
    this.curves = terms.map((term) => compileCurve(term.curve));
  }
}

class State {
  constructor({ leastMinutes = 0, where }, slotOf) {
    this.leastMinutes = leastMinutes - 1e-9;
    this.sources = Int32Array.from(where, (condition) => slotOf(condition.source));
    this.least = Float64Array.from(where, ({ min = -Infinity }) => min - 1e-9);
    this.most = Float64Array.from(where, ({ max = Infinity }) => max + 1e-9);
  }
}

class Game {
  constructor({ storm, kinds, channels, ownChannels, states, timeline, schedule }) {
    const keys = ["intensity", "rain", ...ownChannels.map(({ key }) => key)];
    const slotOf = (key) => {
      if (!keys.includes(key)) throw new Error(`The peer has no channel ${key}.`);
      return keys.indexOf(key);
    };
    this.tickSeconds = storm.tickSeconds;
    this.dt = storm.tickSeconds / 60;
    this.end = timeline.hours * 3600;
    this.minGap = timeline.minGapMinutes;
    this.gaps = timeline.maxGapMinutes - timeline.minGapMinutes;
    this.fairWeight = schedule.fairWeight ?? 0;
    this.rain = compileCurve(channels.rain ?? DEFAULT_RAIN);
    this.kinds = kinds.map((kind) => new Kind(kind));
    this.own = ownChannels.map((channel) => new OwnChannel(channel, slotOf, this.dt));
    this.states = states.map((state) => new State(state, slotOf));

    this.levels = new Float64Array(keys.length);
    this.before = new Float64Array(keys.length);
    this.stageEnds = new Int32Array(16);
    this.cooledAt = new Float64Array(kinds.length);
    this.switchedAt = new Float64Array(states.length);
    /** The second at which each state last switched, or 0. */
    this.since = new Float64Array(states.length);
    this.on = 0;
    this.figures = new Float64Array(0);
    this.row = 0;
  }

  /** Works out the next tick, and says whether any own channel moved. */
  step(intensity) {
    const { levels, before, own } = this;
    levels[INTENSITY] = intensity;
    levels[RAIN] = sample(this.rain, intensity);
    let hasMoved = false;
    for (let index = 0; index < own.length; index++) {
      const { sources, curves, stores, rate, min, max } = own[index];
      let input = 0;
      for (let term = 0; term < sources.length; term++) input += sample(curves[term], levels[sources[term]]);
      const old = levels[OWN + index];
      let value = stores ? (old + input * this.dt) * rate : old + (input - old) * rate;
      value = value < min ? min : value > max ? max : value;
      before[OWN + index] = old;
      levels[OWN + index] = value;
      if (value !== old) hasMoved = true;
    }
    return hasMoved;
  }

  /** A bit for each state whose conditions hold. */
  calledFor() {
    const { levels, states } = this;
    let bits = 0;
    for (let index = 0; index < states.length; index++) {
      const { sources, least, most } = states[index];
      let i = 0;
      while (i < sources.length && levels[sources[i]] >= least[i] && levels[sources[i]] <= most[i]) i++;
      if (i === sources.length) bits |= 1 << index;
    }
    return bits;
  }

  follow(calledFor, minute, seconds) {
    for (let index = 0; index < this.states.length; index++) {
      const differs = (calledFor ^ this.on) & (1 << index);
      if (!differs || minute - this.switchedAt[index] < this.states[index].leastMinutes) continue;
      this.closeStretch(index, seconds);
      this.switchedAt[index] = minute;
      this.on ^= differs;
    }
  }

  /** Adds the spell, or the time without one, that ends at a second. */
  closeStretch(state, seconds) {
    const figures = this.figures;
    const at = this.row + state * FIGURES.length;
    const minutes = (seconds - this.since[state]) / 60;
    if (this.on & (1 << state)) {
      if (figures[at + COUNT]++ === 0) figures[at + FIRST] = this.since[state] / 60;
      figures[at + SHARE] += (seconds - this.since[state]) / this.end;
      if (minutes > figures[at + LONGEST]) figures[at + LONGEST] = minutes;
    } else if (minutes > figures[at + WITHOUT]) {
      figures[at + WITHOUT] = minutes;
    }
    this.since[state] = seconds;
  }

  /** The index of the kind that a slot brings, or -1. */
  pickKind(seed, minute) {
    const { kinds, cooledAt } = this;
    let total = 0;
    for (let index = 0; index < kinds.length; index++)
      if (minute >= cooledAt[index]) total += kinds[index].weight;
    if (total === 0) return -1;
    start(KIND, seed);
    const picked = unit(KIND) * (total + this.fairWeight);
    for (let index = 0, sum = 0; index < kinds.length; index++) {
      if (minute >= cooledAt[index]) sum += kinds[index].weight;
      if (sum > picked) return index;
    }
    return -1;
  }

  /** Plays a storm from a minute, and gives the minute of its end. That is Infinity if the session ends first. */
  playStorm({ stages, variety, killPerTick }, seed, origin) {
    const { stageEnds, tickSeconds, dt, end } = this;
    const death = stages.length - 1;
    start(WALK, seed);
    start(COURSE, seed);
    for (let index = 0, ticks = 0; index < death; index++) {
      ticks += stages[index].minTicks + Math.floor(unit(index === 0 ? COURSE : WALK) * stages[index].lengths);
      stageEnds[index] = ticks;
    }
    const strength = 1 + variety * (2 * unit(COURSE) - 1);
    let intensity = 0;
    for (let tick = 1, index = 0; ; tick++) {
      const seconds = origin * 60 + tick * tickSeconds;
      if (seconds >= end) return Infinity;
      while (index < death && tick > stageEnds[index]) index++;
      const stage = stages[index];
      let step = stage.bias + stage.spread * (2 * unit(WALK) - 1);
      if (index === death) step -= killPerTick * (tick - stageEnds[death - 1]);
      else intensity += (stage.aim * (stage.level * strength - intensity)) / (stageEnds[index] - tick + 1);
      intensity += step;
      const isOver = (intensity < 0 && stage.canEnd) || tick === MAX_TICKS;
      if (intensity < 0) intensity = 0;
      this.step(intensity);
      const calledFor = this.calledFor();
      if (calledFor !== this.on) this.follow(calledFor, origin + tick * dt, seconds);
      if (isOver) return origin + tick * dt;
    }
  }

  /** Plays a calm from one minute up to another, or until nothing moves. */
  playCalm(origin, until) {
    const { levels, before, tickSeconds, dt } = this;
    const last = Math.min(until * 60, this.end);
    for (let tick = 1; ; tick++) {
      const hasMoved = this.step(0);
      const calledFor = this.calledFor();
      if (!hasMoved && calledFor === this.on) return;
      const seconds = origin * 60 + tick * tickSeconds;
      if (seconds < last) {
        if (calledFor !== this.on) this.follow(calledFor, origin + tick * dt, seconds);
        continue;
      }
      if (last === this.end) return;
      // The storm begins between two ticks.
      const ahead = tick - (last - origin * 60) / tickSeconds;
      for (let slot = OWN; slot < levels.length; slot++)
        levels[slot] += (before[slot] - levels[slot]) * ahead;
      return this.follow(this.calledFor(), until, last);
    }
  }

  play(worldSeed) {
    const { levels, states, figures, end } = this;
    for (let slot = 0; slot < levels.length; slot++) levels[slot] = 0;
    for (let kind = 0; kind < this.kinds.length; kind++) this.cooledAt[kind] = 0;
    for (let state = 0; state < states.length; state++) {
      this.switchedAt[state] = -Infinity;
      this.since[state] = 0;
      figures[this.row + state * FIGURES.length + FIRST] = NaN;
    }
    this.on = this.calledFor();
    start(TIMELINE, worldSeed);
    for (let now = 0; now * 60 < end;) {
      let slot = now;
      let seed = 0;
      let kind = -1;
      for (let leastGap = 0; kind < 0 && slot * 60 < end; leastGap = 1) {
        slot += Math.max(this.minGap + unit(TIMELINE) * this.gaps, leastGap);
        seed = next(TIMELINE) >>> 1;
        if (slot * 60 < end) kind = this.pickKind(seed, slot);
      }
      this.playCalm(now, slot);
      if (kind < 0) break;
      now = this.playStorm(this.kinds[kind], seed, slot);
      this.cooledAt[kind] = now + this.kinds[kind].cooldownMinutes;
    }
    for (let state = 0; state < states.length; state++) {
      this.closeStretch(state, end);
      figures[this.row + state * FIGURES.length + AT_END] = (this.on >> state) & 1;
    }
  }
}

/** Plays some worlds. It gives a way to read a metric, such as "count.raining", in each. */
export function measure(tuning, firstSeed, sessions) {
  const game = new Game(tuning);
  const width = tuning.states.length * FIGURES.length;
  const figures = (game.figures = new Float64Array(sessions * width));
  for (let session = 0; session < sessions; session++) {
    game.row = session * width;
    game.play(firstSeed + session);
  }
  return (metric) => {
    const [figure, key] = metric.split(".");
    const at =
      tuning.states.findIndex((state) => state.key === key) * FIGURES.length + FIGURES.indexOf(figure);
    const values = new Float64Array(sessions);
    for (let session = 0; session < sessions; session++) values[session] = figures[session * width + at];
    return values;
  };
}

/** For each of a tuning's promises, the share of some sessions that meet all its conditions. */
export function judge(tuning, firstSeed, sessions) {
  const valuesOf = measure(tuning, firstSeed, sessions);
  return tuning.targets.map(({ where }) => {
    const fails = new Uint8Array(sessions);
    for (const { metric, min = -Infinity, max = Infinity } of where) {
      const values = valuesOf(metric);
      for (let session = 0; session < sessions; session++) {
        if (!(values[session] >= min - 1e-9 && values[session] <= max + 1e-9)) fails[session] = 1;
      }
    }
    let kept = sessions;
    for (let session = 0; session < sessions; session++) kept -= fails[session];
    return kept / sessions;
  });
}
