// A tuning with as much of everything as a file may hold.

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const named = (noun, index) => ({ key: `${noun.toLowerCase()}${index + 1}`, name: `${noun} ${index + 1}` });
const rising = (from, to, top) => [
  { x: from, y: 0 },
  { x: (from + to) / 2, y: top / 4 },
  { x: to, y: top },
];

/** 16 kinds of 12 stages, 64 places, 12 seasons, 16 each of own channels, drivers and states, and 32 targets. */
export function atTheLimits() {
  const kinds = several(16, (kind) => ({
    ...named("Kind", kind),
    weight: 1 + (kind % 5),
    stages: several(12, (stage) => ({
      ...named("Stage", stage),
      minTicks: 2,
      maxTicks: 5,
      aim: 1,
      level: 1 + ((kind + stage) % 4),
    })),
  }));
  const drivers = several(16, (driver) => ({ ...named("Driver", driver), drift: 1, minutes: 10 + driver }));
  const ownChannels = several(16, (channel) => ({
    ...named("Channel", channel),
    terms: [
      { source: "intensity", curve: rising(0, 4, 40) },
      { source: "rain", curve: rising(0, 2, 20) },
      { source: "wind", curve: rising(0, 1, 20) },
      { source: drivers[channel].key, curve: rising(-1, 1, 10) },
    ],
  }));
  const odds = (row) => several(4, (step) => ({ key: kinds[(row + 4 * step) % 16].key, factor: step }));
  const seasons = several(12, (season) => ({ ...named("Season", season), minutes: 60, odds: odds(season) }));
  const places = several(64, (place) => ({ ...named("Place", place), luck: place, odds: odds(place) }));
  const states = several(16, (state) => ({
    ...named("State", state),
    where: [{ source: ownChannels[state].key, min: 10 + state }],
  }));
  const targets = [
    ...kinds.map(({ key }) => ({ metric: "durationMinutes", statistic: "p50", max: 40, kind: key })),
    ...places
      .slice(0, 16)
      .map(({ key }) => ({ metric: "stormsPerHour", statistic: "mean", max: 2, place: key })),
  ];
  const weather = { kinds, drivers, ownChannels, schedule: { seasons, places }, states, targets };
  return { format: "stormbook", formatVersion: 3, name: "At the limits", ...weather };
}
