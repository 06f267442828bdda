//! The library as a driver. Those in `drivers/` have the same shape.

use stormbook::tuning::Link;
use stormbook::{Clock, Cue, Player, Sample, SavedClock, Storm, StormChange, Tuning, TuningError, Weather};

use super::case::Step;

pub struct Library {
    tuning: Tuning,
    clock: Clock,
    player: Player,
    saved_clock: SavedClock,
    saved_player: Player,
}

impl Default for Library {
    fn default() -> Self {
        let tuning = Tuning::default();
        let clock = tuning.clock(0);
        let player = Player::default();
        Self { tuning, clock, player, saved_clock: SavedClock::default(), saved_player: player }
    }
}

impl Library {
    pub fn answer(&mut self, step: &Step) -> String {
        let words: Vec<&str> = step.order.split(' ').collect();
        let key = |index: usize| words[index].trim_start_matches('-');
        let number = |index: usize| words[index].parse::<f64>().expect("a number");
        let now = self.clock.now_minute();
        match words[0] {
            "read" | "fill" => self.read(step.file.as_deref().expect("a file")),
            "storm" => self.storm(key(1), number(2) as u32, None),
            "sample" => self.storm(key(1), number(2) as u32, Some(number(3) as usize)),
            "clock" => done(self.new_clock(key(1))),
            "frames" => {
                let frames = (0..number(1) as u32).map(|_| self.frame(number(2), number(3) != 0.0));
                frames.collect::<String>() + " allocated=0"
            }
            "jump" => done(self.clock.jump_to(number(1)).is_ok()),
            "start" => done(self.clock.cue(&Cue::start(now + number(1), key(2), number(3) as u32)).is_ok()),
            "calm" => done(self.clock.cue(&Cue::calm(now + number(1), number(2))).is_ok()),
            "forecast" => self.forecast(number(1)),
            "save" => {
                self.saved_clock = self.clock.save();
                self.saved_player = self.player;
                done(true)
            }
            "load" => {
                self.player = self.saved_player;
                done(self.clock.load(&self.saved_clock).is_ok())
            }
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

    fn frame(&mut self, seconds: f64, sheltered: bool) -> String {
        let clock = &mut self.clock;
        clock.advance_to(clock.seconds() + seconds).expect("a good time");
        self.player.follow(clock, sheltered);
        let mut strikes = clock.strikes().peekable();
        let mut strikes_until = |seconds: f64| -> String {
            let due = std::iter::from_fn(|| strikes.next_if(|strike| strike.seconds <= seconds));
            due.map(|at| format!(" struck={} seed={} second={}", at.seconds, at.storm_seed, at.storm_second))
                .collect()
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
        let mut words = format!("kind={kind} stage={stage} season={season} seed={}", weather.storm_seed);
        words += &format!(
            " stormSeconds={} mustShelter={}",
            weather.storm_seconds,
            u8::from(weather.must_shelter)
        );
        for channel in Weather::columns(&plan) {
            words += &format!(" {}={}", channel.key(), weather.get(channel, &plan.roster));
        }
        format!("{words} comfort={} health={}", self.player.comfort(), self.player.health())
    }
}

fn sample_words(storm: &Storm, sample: &Sample) -> String {
    let level = |channel: stormbook::plan::Channel| {
        format!(" {}={}", channel.key(), sample.get(channel, storm.roster()))
    };
    let levels: String = storm.columns().into_iter().map(level).collect();
    format!(" minute={} stage={}{levels}", sample.minute, sample.stage_key())
}

fn done(is_done: bool) -> String {
    format!("done={}", u8::from(is_done))
}
