//! Decides what each frame shows: weather that never jumps, and bolts that never come too fast.

use glam::{DVec2, Vec3};

use crate::lightning::{Bolt, FlashGuard, Ribbon, Settings, State};
use crate::random::{Random, Stream};
use crate::terrain::{Flash, FloodAnalysis, Moment, Playback};

/// The height at which bolts start, in the scene's units.
pub const CLOUD_HEIGHT: f32 = 420.0;
/// The picture follows the weather with this lag, or a storm played fast would flicker by itself.
const EASING_SECONDS: f64 = 0.2;
/// A paused view shows a bolt that struck within this much of the storm's time.
const LINGER_SECONDS: f64 = 4.0;
/// A slower bolt is played faster than it was tuned.
const LONGEST_BOLT_SECONDS: f32 = 1.2;

/// The scene's units to a metre: the map is 1,000 across, unless its hills would then be out of sight.
pub fn per_metre(analysis: &FloodAnalysis) -> f32 {
    1000.0 / analysis.grid.extent().max_element().max(3.5 * analysis.findings.highest_metres)
}

/// What the page asks for.
pub struct Cue<'a> {
    pub analysis: &'a FloodAnalysis,
    pub playback: &'a Playback,
    pub storm_seconds: f64,
    pub playing: bool,
    pub reduced_motion: bool,
    /// The viewer's clock.
    pub now_seconds: f64,
}

pub struct Director {
    /// The weather on show.
    pub moment: Moment,
    /// The clock of waves and raindrops, which runs at its own pace whatever the storm's.
    pub seconds: f64,
    /// How far the wind has carried the waves by that clock, east and south.
    pub wave_drift: DVec2,
    /// The same for clouds and mist, which in a world keep to its time.
    pub cloud_drift: DVec2,
    /// Whether the sun goes by the hour.
    pub has_day: bool,
    pub bolt: Bolt,
    pub strike_place: Vec3,
    /// How brightly the bolt lights the land and the clouds.
    pub flash: f32,
    ribbon: Ribbon,
    /// The strike whose bolt is on show.
    pub strike: Option<Flash>,
    /// Its age, or None while it is held whole for a still picture.
    age: Option<f32>,
    guard: FlashGuard,
    /// The storm's time at the last frame.
    storm_seconds: Option<f64>,
}

impl Director {
    pub fn new(settings: &Settings) -> Self {
        let bolt = Bolt::new(settings);
        Self {
            moment: Moment::default(),
            seconds: 0.0,
            wave_drift: DVec2::ZERO,
            cloud_drift: DVec2::ZERO,
            has_day: false,
            ribbon: Ribbon::new(&bolt),
            bolt,
            strike_place: Vec3::ZERO,
            flash: 0.0,
            strike: None,
            age: None,
            guard: FlashGuard::default(),
            storm_seconds: None,
        }
    }

    /// Takes the settings of the bolts to come, if they have changed.
    pub fn retune(&mut self, settings: &Settings) {
        if self.bolt.settings() != settings {
            self.bolt = Bolt::new(settings);
            self.ribbon = Ribbon::new(&self.bolt);
            self.age = None;
        }
    }

    /// Moves on by some of the viewer's seconds. Returns whether the picture is still changing.
    pub fn advance(&mut self, cue: &Cue<'_>, seconds: f64) -> bool {
        let wanted = cue.playback.at(cue.storm_seconds);
        let before = self.storm_seconds.replace(cue.storm_seconds);
        let share = if before.is_some() { (seconds / EASING_SECONDS).min(1.0) } else { 1.0 };
        self.moment = self.moment.toward(&wanted, share);
        let settled = self.moment.is_near(&wanted);
        if settled {
            self.moment = wanted;
        }
        self.has_day = cue.playback.world().is_some();
        self.blow(cue, seconds);
        let waiting = if cue.playing {
            self.play_bolt(cue, before.unwrap_or(cue.storm_seconds), seconds as f32);
            true
        } else {
            self.hold_bolt(cue)
        };
        waiting || !settled
    }

    fn blow(&mut self, cue: &Cue<'_>, seconds: f64) {
        if cue.playing && cue.reduced_motion {
            return;
        }
        if cue.playing {
            self.seconds += seconds;
            self.wave_drift += self.moment.downwind * seconds * (0.3 + 3.0 * self.moment.wind.min(1.5));
        }
        self.cloud_drift = cue.playback.cloud_drift(cue.storm_seconds).unwrap_or(self.wave_drift);
    }

    /// The bolt's mesh, if there is one to draw.
    pub fn pose_bolt(&mut self, eye: Vec3) -> Option<&Ribbon> {
        self.strike?;
        match self.age {
            Some(age) => self.ribbon.pose(&self.bolt, age, eye),
            None => self.ribbon.pose_whole(&self.bolt, eye),
        }
        Some(&self.ribbon)
    }

    fn play_bolt(&mut self, cue: &Cue<'_>, since: f64, seconds: f32) {
        let life = self.bolt.life_seconds();
        let age = self.age.map(|age| age + seconds * (life / LONGEST_BOLT_SECONDS).max(1.0));
        self.age = age.filter(|&age| age < life);
        self.strike = self.strike.filter(|_| self.age.is_some());
        let due = cue.playback.strike_between(since, cue.storm_seconds).filter(|_| !cue.reduced_motion);
        if let Some(strike) = due.filter(|_| self.guard.allows(cue.now_seconds)) {
            self.aim(cue, strike);
            // Half grown, so that even a slow machine's one frame of it shows something.
            self.age = Some(0.5 * self.bolt.branches()[0].times[1]);
        }
        // One rise and one fall for each bolt: no flicker.
        self.flash = match self.age.map(|age| self.bolt.branches()[0].state(age)) {
            Some(State::Growing(_) | State::Holding) => 0.8,
            Some(State::Fading(left)) => 0.8 * left * left,
            Some(State::Idle) | None => 0.0,
        };
    }

    /// Returns whether a bolt is waiting for its turn, as when the scrubber is dragged.
    fn hold_bolt(&mut self, cue: &Cue<'_>) -> bool {
        let due = cue.playback.strike_between(cue.storm_seconds - LINGER_SECONDS, cue.storm_seconds);
        self.age = None;
        match due.filter(|_| due == self.strike || self.guard.allows(cue.now_seconds)) {
            Some(strike) => self.aim(cue, strike),
            None => self.strike = None,
        }
        self.flash = if self.strike.is_some() && !cue.reduced_motion { 0.6 } else { 0.0 };
        due != self.strike
    }

    fn aim(&mut self, cue: &Cue<'_>, strike: Flash) {
        let mut random = Random::new(strike.seed, Stream::BOLT.plus(50));
        let seed = random.seed();
        let sea = cue.playback.at(strike.seconds).sea as f32;
        self.strike_place = cue.analysis.strike_point(seed, sea) * per_metre(cue.analysis);
        let mut aside = || random.between(-0.25, 0.25) as f32;
        let source = self.strike_place.with_y(0.0) + Vec3::new(aside(), 1.0, aside()) * CLOUD_HEIGHT;
        self.bolt.strike(seed);
        self.bolt.move_ends(source, self.strike_place);
        self.strike = Some(strike);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terrain::Island;
    use crate::view::playhead::playback_of;
    use crate::view::samples::{open_world, tuning, world_playback};

    /// How many bolts show in two seconds of a large storm's peak, played at 60 times its speed.
    fn bolts_shown(reduced_motion: bool) -> usize {
        let tuning = tuning("seed=18974");
        let playback = playback_of(&tuning);
        let analysis = Island::new(&tuning.terrain, 1).analyse(33);
        let mut director = Director::new(&tuning.lightning);
        let mut strikes = std::collections::BTreeSet::new();
        for frame in (0..120).map(f64::from) {
            let cue = Cue {
                analysis: &analysis,
                playback: &playback,
                storm_seconds: playback.opening_seconds() + frame,
                playing: true,
                reduced_motion,
                now_seconds: frame / 60.0,
            };
            director.advance(&cue, 1.0 / 60.0);
            strikes.extend(director.strike.map(|strike| strike.seed));
        }
        strikes.len()
    }

    #[test]
    fn a_storm_played_fast_flashes_at_most_three_times_a_second_and_never_with_reduced_motion() {
        assert!((2..=6).contains(&bolts_shown(false)));
        assert_eq!(bolts_shown(true), 0);
    }

    #[test]
    fn a_second_of_a_world_looks_the_same_however_it_was_reached() {
        let tuning = open_world();
        let playback = world_playback(&tuning, "valley");
        let analysis = Island::new(&tuning.terrain, 1).analyse(33);
        let shown_after = |steps: &[(f64, bool)]| {
            let mut director = Director::new(&tuning.lightning);
            for &(storm_seconds, playing) in steps {
                let (analysis, playback) = (&analysis, &playback);
                let cue = Cue {
                    analysis,
                    playback,
                    storm_seconds,
                    playing,
                    reduced_motion: false,
                    now_seconds: 0.0,
                };
                director.advance(&cue, 0.25);
            }
            (director.moment, director.cloud_drift)
        };
        let direct = shown_after(&[(900.0, false)]);
        assert_eq!(shown_after(&[(20.0, true), (50.0, true), (7000.0, false), (900.0, false)]), direct);
        assert_ne!(shown_after(&[(960.0, false)]).1, direct.1);
    }
}
