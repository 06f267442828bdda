//! Presets, and those of the weather, each of which can replace a tuning's weather or be added to it.

use super::edit::{channels, day, gains, kinds, scales};
use super::ready::kinds::{BLIZZARD, FOG_BANK, HURRICANE, SANDSTORM};
use super::{ReadyChannel, ReadyKind, STORM_SECTIONS, Settings, Tuning, TuningError, dangling};
use crate::param::{Group, Key, KeyedList};
use crate::plan::{GamePart, Kind, for_another_tick};

/// A starting point: a name for some changes to the defaults.
#[derive(Debug, PartialEq)]
pub struct Preset {
    /// Its name.
    pub name: &'static str,
    /// What it is like, in a phrase.
    pub about: &'static str,
    /// Its kind of storm. Without one it has the article's.
    kind: Option<&'static ReadyKind>,
    /// How else it differs from the defaults, written as in a link.
    changes: &'static str,
}

const ORIGINAL: Preset = Preset::new("Original", "Storms that wander: anything from drizzle to disaster", "");

/// Storms with the channels and the player that suit them, the defaults first.
pub const PRESETS: [Preset; 8] = [
    ORIGINAL,
    Preset {
        name: "Gentle",
        about: "Soft showers with a rare rumble, and no danger",
        changes: "storm.front.minTicks=4&storm.front.maxTicks=18&storm.front.bias=0.06&storm.front.spread=0.2\
            &storm.culmination.maxTicks=20&storm.culmination.spread=0.2&storm.death.spread=0.2\
            &storm.death.killPerTick=0.008&channels.wind.gustGain=0.15&channels.surge.gain=0.02",
        ..ORIGINAL
    },
    Preset {
        name: "Monsoon",
        about: "An hour or more of heavy rain, thick mist and high water",
        changes: "storm.infancy.ticks=10&storm.front.minTicks=16&storm.front.maxTicks=32&storm.front.bias=0.08\
            &storm.front.spread=0.25&storm.culmination.minTicks=35&storm.culmination.maxTicks=60\
            &storm.culmination.spread=0.2&storm.death.spread=0.25&storm.death.killPerTick=0.004\
            &channels.cumulus=0.5:0,3:1&channels.rain=0:0,1.5:2,4:4.5&channels.lightning=3.5:0,4.5:3\
            &channels.wind.cloudGain=0.25&channels.fog.cloudGain=0.75&channels.surge.gain=0.02\
            &channels.surge.decayMinutes=20&player.comfortLoss=20",
        ..ORIGINAL
    },
    Preset {
        name: "Short and sharp",
        about: "A squall that is on you in minutes and gone in ten",
        changes: "storm.tickSeconds=20&storm.infancy.ticks=3&storm.infancy.bias=0.3&storm.infancy.spread=0.2\
            &storm.front.minTicks=6&storm.front.maxTicks=10&storm.front.bias=0.35\
            &storm.culmination.minTicks=3&storm.culmination.maxTicks=10&storm.death.bias=-0.1\
            &storm.death.killPerTick=0.05&channels.wind.gustGain=0.15&channels.fog.gustGain=0.08\
            &channels.surge.decayMinutes=4",
        ..ORIGINAL
    },
    Preset {
        name: HURRICANE.name,
        about: HURRICANE.about,
        kind: Some(&HURRICANE),
        changes: "channels.cumulus=1:0,4:1&channels.wind.cloudGain=0.9&channels.wind.gustGain=0.05&channels.fog.gustGain=0.04",
    },
    Preset {
        name: BLIZZARD.name,
        about: "A whiteout whose snow lies and melts, and whose cold kills",
        kind: Some(&BLIZZARD),
        changes: "off=rain,lightning,fog,surge&channels.cumulus=0.5:0,3.5:1&channels.wind.gustGain=0.12",
    },
    Preset {
        name: SANDSTORM.name,
        about: "A wall of dust that blinds and scours, and leaves drifts behind",
        kind: Some(&SANDSTORM),
        changes: "off=cumulus,rain,lightning,fog,surge&channels.cumulus=0:0,4:1&channels.wind.cloudGain=0.6&channels.wind.gustGain=0.08",
    },
    Preset {
        name: FOG_BANK.name,
        about: FOG_BANK.about,
        kind: Some(&FOG_BANK),
        changes: "off=cumulus,rain,lightning,surge&channels.cumulus=0.5:0,4:1&channels.fog.cloudGain=0.45&channels.fog.gustGain=0.02",
    },
];

impl Preset {
    pub(super) const fn new(name: &'static str, about: &'static str, changes: &'static str) -> Self {
        Self { name, about, kind: None, changes }
    }

    /// Its own channels.
    fn channels(&self) -> &'static [&'static ReadyChannel] {
        self.kind.map_or(&[], |kind| kind.channels)
    }

    /// The defaults, with the preset's changes.
    pub fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::from_link(&format!("#seed=0&{}", self.changes)).expect("presets are tested");
        let with_ready_parts = tuning.edit(|settings| {
            self.name.clone_into(&mut settings.name);
            settings.seed = Settings::default().seed;
            settings.own_channels = KeyedList(self.channels().iter().map(|ready| ready.channel()).collect());
            if let Some(ready) = self.kind {
                let mut kind = ready.kind(settings.storm.tick_seconds);
                kind.gains.retain(|gain| settings.off.iter().all(|off| off.channel().key() != *gain.key));
                settings.kinds = KeyedList(vec![kind]);
            }
            dangling::drop_all(settings)
        });
        with_ready_parts.expect("presets are tested");
        tuning
    }

    /// Replaces a tuning's storms, channels, player and weather between storms. Seeds, notes, the other systems and a name of the
    /// designer's own all stay. So do targets and locks, but for those on what is gone, which it names.
    pub fn replace(&self, tuning: &mut Tuning) -> Vec<String> {
        // The game, and the states and targets that stay, go on with the scale of temperature that they had.
        let weather = scales::like(&self.tuning(), tuning);
        let before = tuning.roster();
        let lost_day = (!day::things(tuning).is_empty()).then(|| "the weather between storms".to_owned());
        let replaced = tuning.edit(|settings| {
            settings.copy_members(&weather, &STORM_SECTIONS);
            if PRESETS.iter().any(|preset| preset.name == settings.name) {
                self.name.clone_into(&mut settings.name);
            }
            dangling::drop_since(settings, &before)
        });
        lost_day.into_iter().chain(replaced.expect("what named nothing has been dropped")).collect()
    }

    /// Adds the preset's storm as a new kind, with the own channels that it needs, and puts it on show.
    ///
    /// The tick, the seven's curves and the player stay as they are, and the other kinds get a gain of 0 for each
    /// channel that it brings. It has the same for theirs.
    ///
    /// # Errors
    /// If there would be too many kinds or own channels. Nothing changes then.
    pub fn add_to(&self, tuning: &mut Tuning) -> Result<Key, TuningError> {
        let weather = self.tuning();
        tuning.edit(|settings| {
            let mut kind = match self.kind {
                Some(ready) => ready.kind(settings.storm.tick_seconds),
                None => for_another_tick(
                    weather.kinds[0].clone(),
                    weather.storm.tick_seconds,
                    settings.storm.tick_seconds,
                ),
            };
            gains::withhold_channels(settings, &mut kind, self.channels());
            switch_on_for(&kind, &weather, settings);
            for ready in self.channels() {
                if settings.own_channels.find(&ready.key()).is_none() {
                    channels::push(settings, ready, "", &[]);
                }
            }
            kinds::insert(settings, settings.kinds.len(), kind, self.name)
        })
    }
}

/// Switches on those of the seven that a new kind has in its preset's weather, and keeps them out of the others.
/// No storm brings a sea to a game that has none.
fn switch_on_for(kind: &Kind, weather: &Settings, settings: &mut Settings) {
    let needed = settings.off.extract_if(.., |off| {
        let channel = off.channel();
        !weather.is_off(channel) && kind.gain(&channel.key()) > 0.0 && GamePart::of_channel(channel).is_none()
    });
    for channel in needed.map(|off| Key::new(&off.channel().key())) {
        settings.kinds.iter_mut().for_each(|other| other.gains.set_gain(channel, 0.0));
    }
}
