// A game that uses the npm package. It is compiled against the package's own types.
import init, { Clock, Player } from "stormbook";

function refusalOf(mistake: () => unknown) {
  try {
    mistake();
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}

export async function play(tuning: string) {
  await init();
  const [clock, player] = [new Clock(tuning, "coast"), new Player()];
  const [rows, began]: [number[][], [string, number][]] = [[], []];
  for (let minute = 0; minute <= 600; minute++) {
    clock.advanceTo(60 * minute);
    player.follow(clock, false);
    rows.push([...["rain", "wind", "seaLevel"].map((key) => clock.channel(key)), clock.strikes().length]);
    for (const event of clock.events())
      if (event.change === "began") began.push([event.kind, event.stormSeed]);
  }

  clock.cueStart(clock.nowMinute, "hurricane", 3);
  const [loaded, twin] = [new Clock(tuning, "coast"), new Player()];
  loaded.load(clock.save());
  twin.load(player.save());
  const coming = loaded.forecast(600).at(-1)?.kind;
  loaded.advanceTo(loaded.seconds + 600);

  const client = new Clock(tuning);
  client.jumpTo(loaded.seconds + 1);
  const hold = loaded.hold("drizzle", 2, 5);
  client.sync(loaded.save());
  client.retune(tuning.replaceAll('"hurricane"', '"typhoon"'));
  client.skip(60);
  const held = [client.place, client.kind, Math.round(client.channel("intensity")), JSON.parse(hold).action];
  const hills = new Clock(tuning, "highlands");
  hills.takeOver(client, 5);
  held.push(hills.channel("rain") === client.channel("rain"));
  client.release(0);
  client.cue(JSON.stringify({ minute: 900, action: "hold", kind: "typhoon", intensity: 1 }));
  client.retune(tuning);
  client.advanceTo(client.seconds + 1);
  held.push(client.events().at(-1)?.change, ...client.dropped());

  const mistakes = [
    () => new Clock(tuning.slice(0, 500)),
    () => new Clock(tuning, "moon"),
    () => clock.channel("snow"),
    () => clock.advanceTo(NaN),
    () => clock.cueStart(700, "storm", -1),
    () => clock.hold("drizzle", null as unknown as number, 5),
    () => clock.load(clock.save().slice(0, 500)),
    () => clock.sync(clock.save().replace('"worldSeed":1', '"worldSeed":-1')),
  ];
  return {
    rows,
    began,
    cued: [coming, loaded.kind, twin.health === player.health],
    held,
    refusals: mistakes.map(refusalOf),
    health: player.health,
  };
}

/** A player who climbs from the open world's valley, on a summer evening. */
export async function playDay(tuning: string) {
  await init();
  const [valley, climber] = [new Clock(tuning), new Clock(tuning)];
  valley.beginAt(18, "summer");
  const began = [valley.hour, valley.year, valley.season];
  valley.advanceTo(60);

  const difference = () => valley.channel("temperature") - climber.channel("temperature");
  climber.setDriver("altitude", 1800);
  climber.load(valley.save());
  const [loaded, colder] = [[climber.hour, climber.driver("altitude")], [difference()]];
  climber.clearDriver("altitude");
  const cleared = difference();
  climber.setDriver("altitude", 1800);
  colder.push(difference(), cleared);

  const mistakes = [
    () => valley.driver("height"),
    () => valley.clearDriver("height"),
    () => valley.setDriver("hour", 3),
    () => valley.setDriver("altitude", null as unknown as number),
    () => new Clock(tuning).beginAt(25),
    () => new Clock(tuning).beginAt(undefined, "monsoon"),
  ];
  valley.hold("shower", 3, 0);
  valley.advanceTo(400);
  const rain = valley.stateEvents().filter(({ key }) => key === "raining");
  const named = [valley.state, valley.states()[0], valley.isState("raining"), valley.isState("moon")];
  const states = [...named, ...rain.map(({ change }) => change)];
  return { began, loaded, colder, states, refusals: mistakes.map(refusalOf) };
}
