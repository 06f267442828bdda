//! The library as a driver. Those in `drivers/` have the same shape.

use serde_json::{Value, json};
use stormbook::tuning::Link;
use stormbook::{
    Clock, ClockError, Cue, Player, Sample, StateChange, Storm, StormChange, Strike, Tuning, TuningError,
    Weather,
};

use super::case::Step;

pub struct Library {
    tuning: Tuning,
    clock: Clock,
    player: Player,
    saved_clock: Value,
    saved_player: Player,
    /// The states' events of the order so far, which come after its others.
    switches: String,
}

impl Default for Library {
    fn default() -> Self {
        let tuning = Tuning::default();
        let clock = tuning.clock(0);
        let player = Player::default();
        Self {
            tuning,
            clock,
            player,
            saved_clock: Value::Null,
            saved_player: player,
            switches: String::new(),
        }
    }
}

impl Library {
    pub fn answer(&mut self, step: &Step) -> String {
        let allocated = if step.order.starts_with("frames") { " allocated=0" } else { "" };
        self.carry_out(step) + allocated + &std::mem::take(&mut self.switches)
    }

    fn carry_out(&mut self, step: &Step) -> String {
        let words: Vec<&str> = step.order.split(' ').collect();
        let key = |index: usize| words[index].trim_start_matches('-');
        let number = |index: usize| words[index].parse::<f64>().expect("a number");
        let now = self.clock.now_minute();
        match words[0] {
            "read" | "fill" => self.read(step.file.as_deref().expect("a file")),
            "storm" => self.storm(key(1), number(2) as u32, None),
            "sample" => self.storm(key(1), number(2) as u32, Some(number(3) as usize)),
            "clock" => done(self.new_clock(key(1))),
            "place" => done(self.change_place(key(1), number(2)).is_ok()),
            "frames" => {
                let frame = |_| self.frame(number(3), |clock| clock.advance_to(clock.seconds() + number(2)));
                (0..number(1) as u32).map(frame).collect()
            }
            "back" => self.frame(0.0, |clock| clock.advance_to((clock.seconds() - number(1)).max(0.0))),
            "skip" => self.frame(number(2), |clock| clock.skip(number(1))),
            "jump" => done(self.clock.jump_to(number(1)).is_ok()),
            "start" => self.cue(&Cue::start(now + number(1), key(2), number(3) as u32)),
            "calm" => self.cue(&Cue::calm(now + number(1), number(2))),
            "hold" => self.cue(&Cue::hold(now + number(1), key(2), number(3), number(4))),
            "release" => self.cue(&Cue::release(now + number(1), number(2))),
            "cues" => done((0..number(1) as u32).all(|seed| self.start_and_jump(seed, number(2)))),
            "forecast" => self.forecast(number(1)),
            "state" => state_words(&json!(self.clock.save())),
            "save" => {
                self.saved_clock = json!(self.clock.save());
                self.saved_player = self.player;
                done(true)
            }
            "released" => {
                self.saved_clock =
                    json!({ "seconds": number(1), "cues": [Cue::start(number(2), key(3), 7)] });
                self.saved_player = Player::default();
                done(true)
            }
            "damage" => self.damage(words[1], words[2]),
            "load" | "sync" => self.restore(words[0] == "load"),
            "retune" => self.retune(step.file.as_deref().expect("a file")),
            "set" => done(self.clock.set_driver(words[1], number(2)).is_ok()),
            "clear" => done(self.clock.clear_driver(words[1]).is_ok()),
            "begin" => {
                done(self.clock.begin_at(Some(number(1)).filter(|&hour| hour != -1.0), key(2)).is_ok())
            }
            "drivers" => self.clock.drivers().map(|(key, value)| format!(" {key}={value}")).collect(),
            "is" => format!("is={}", u8::from(self.clock.is_state(words[1]))),
            "weather" => self.weather(),
            unknown => panic!("{unknown} is no order"),
        }
    }

    fn read(&mut self, file: &[u8]) -> String {
        match Link::from_bytes(file) {
            Ok(imported) => {
                self.tuning = imported.link.tuning;
                "read=ok".to_owned()
            }
            Err(TuningError::Value { path, .. }) if !path.contains(' ') => format!("refused={path}"),
            Err(_) => "refused=*".to_owned(),
        }
    }

    fn storm(&self, kind: &str, seed: u32, only_tick: Option<usize>) -> String {
        let kind = if kind.is_empty() { self.tuning.kind() } else { kind };
        let Some(storm) = self.tuning.storm_of_kind(kind, seed) else { return "samples=0".to_owned() };
        let shown =
            storm.samples().iter().enumerate().filter(|(tick, _)| only_tick.is_none_or(|only| only == *tick));
        let words: String = shown.map(|(_, sample)| sample_words(&storm, sample)).collect();
        format!("samples={}{words}", storm.samples().len())
    }

    fn new_clock(&mut self, place: &str) -> bool {
        let Ok(clock) = self.tuning.clock_in(place, self.tuning.world_seed()) else { return false };
        self.clock = clock;
        self.player = Player::default();
        true
    }

    fn change_place(&mut self, place: &str, blend_seconds: f64) -> Result<(), ClockError> {
        let mut there = self.tuning.clock_in(place, self.clock.world_seed())?;
        there.take_over(&self.clock, blend_seconds)?;
        self.clock = there;
        Ok(())
    }

    fn cue(&mut self, cue: &Cue) -> String {
        done(self.clock.cue(cue).is_ok())
    }

    fn start_and_jump(&mut self, seed: u32, seconds: f64) -> bool {
        let clock = &mut self.clock;
        clock.cue(&Cue::start(clock.now_minute(), self.tuning.kind(), seed)).is_ok()
            && clock.jump_to(clock.seconds() + seconds).is_ok()
    }

    fn damage(&mut self, name: &str, value: &str) -> String {
        let saved = &mut self.saved_clock;
        let state = saved["state"].as_str().expect("a state").to_owned();
        match name {
            "version" | "seconds" => saved[name] = value.parse().expect("a number"),
            "length" => saved["state"] = json!(state[..value.parse().expect("a length")]),
            _ => {
                let mut words: Vec<String> = state.split(' ').map(str::to_owned).collect();
                let word = words.iter_mut().find(|word| word.starts_with(&format!("{name}=")));
                *word.expect("a word of that name") = format!("{name}={value}");
                saved["state"] = json!(words.join(" "));
            }
        }
        done(true)
    }

    fn restore(&mut self, is_load: bool) -> String {
        let saved = serde_json::from_value(self.saved_clock.clone()).expect("a save's shape");
        let result = if is_load { self.clock.load(&saved) } else { self.clock.sync(&saved) };
        if is_load && result.is_ok() {
            self.player = self.saved_player;
        }
        self.outcome(result)
    }

    fn retune(&mut self, file: &[u8]) -> String {
        if self.read(file) != "read=ok" {
            return done(false);
        }
        let result = self.clock.retune(&self.tuning);
        self.outcome(result)
    }

    fn outcome(&self, result: Result<Weather, ClockError>) -> String {
        match result {
            Ok(_) => format!("done=1 dropped={}", self.clock.dropped().len()),
            Err(ClockError::SaveIsCutShort { field, .. }) => format!("done=0 short={field}"),
            Err(ClockError::SaveIsDamaged { field, .. }) => format!("done=0 damaged={field}"),
            Err(_) => done(false),
        }
    }

    fn frame<E>(&mut self, sheltered: f64, go: impl Fn(&mut Clock) -> Result<Weather, E>) -> String {
        let clock = &mut self.clock;
        if go(clock).is_err() {
            return done(false);
        }
        self.player.follow(clock, sheltered != 0.0);
        for event in clock.state_events() {
            let change = if event.change == StateChange::Began { "stateBegan" } else { "stateEnded" };
            self.switches += &format!(" {change}={} key={}", event.seconds, event.key());
        }
        let mut strikes = clock.strikes().peekable();
        let mut strikes_until = |seconds: f64| -> String {
            let due = std::iter::from_fn(|| strikes.next_if(|strike| strike.seconds <= seconds));
            due.map(|strike| strike_words(&strike)).collect()
        };
        // Events keep their order, since a rounding may put a storm's start just before the last one's end.
        let mut words = String::new();
        for event in clock.events() {
            let change = match event.change {
                StormChange::Began => "began",
                StormChange::NewStage => "newStage",
                _ => "ended",
            };
            words += &strikes_until(event.seconds);
            words += &format!(" {change}={} seed={}", event.seconds, event.storm_seed);
            words += &format!(" kind={} stage={}", event.kind(), event.stage_key());
        }
        words + &strikes_until(f64::INFINITY)
    }

    fn forecast(&self, horizon: f64) -> String {
        let storms = self.clock.forecast(horizon).map(|storm| {
            let times = format!(" start={} end={}", storm.start_seconds, storm.end_seconds);
            format!("{times} seed={} kind={}", storm.storm_seed, storm.kind())
        });
        let storms: Vec<String> = storms.collect();
        format!("storms={}{}", storms.len(), storms.concat())
    }

    fn weather(&self) -> String {
        let weather = self.clock.weather();
        let plan = self.tuning.plan();
        let keys = [weather.kind(), weather.stage_key(), self.clock.season()];
        let [kind, stage, season] = keys.map(Option::unwrap_or_default);
        let mut words = format!(
            "seconds={} kind={kind} stage={stage} season={season} seed={}",
            self.clock.seconds(),
            weather.storm_seed
        );
        words += &format!(
            " stormSeconds={} mustShelter={}",
            weather.storm_seconds,
            u8::from(weather.must_shelter)
        );
        for channel in Weather::columns(&plan) {
            words += &format!(" {}={}", channel.key(), weather.get(channel, &plan.roster));
        }
        words += &format!(" comfort={} health={}", self.player.comfort(), self.player.health());
        format!(
            "{words} named={} on={}",
            self.clock.state(),
            self.clock.states().collect::<Vec<_>>().join(",")
        )
    }
}

fn sample_words(storm: &Storm, sample: &Sample) -> String {
    let level = |channel: stormbook::plan::Channel| {
        format!(" {}={}", channel.key(), sample.get(channel, storm.roster()))
    };
    let levels: String = storm.columns().into_iter().map(level).collect();
    format!(" minute={} stage={}{levels}", sample.minute, sample.stage_key())
}

fn strike_words(Strike { seconds, storm_seed, storm_second, x, y, .. }: &Strike) -> String {
    format!(" struck={seconds} seed={storm_seed} second={storm_second} x={x} y={y}")
}

fn state_words(saved: &Value) -> String {
    let text = |key: &str| saved[key].as_str().expect("text");
    let cues = saved["cues"].as_array().expect("a list").len();
    let (version, world) = (&saved["version"], &saved["worldSeed"]);
    format!(
        "version={version} world={world} place={} cues={cues} {}",
        text("place").to_lowercase(),
        text("state")
    )
}

fn done(is_done: bool) -> String {
    format!("done={}", u8::from(is_done))
}
