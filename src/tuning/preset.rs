//! Starting points for a storm.

use super::Tuning;

/// A named set of stages, channels and player.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name.
    pub name: &'static str,
    /// What its storms are like.
    pub about: &'static str,
    /// How it differs from the defaults, written as in a link.
    changes: &'static str,
}

/// Every preset, the defaults first.
pub const PRESETS: [Preset; 4] = [
    Preset {
        name: "Original",
        about: "The article's storms: anything from drizzle to disaster",
        changes: "",
    },
    Preset {
        name: "Gentle",
        about: "Soft showers with a rare rumble, and no danger",
        changes: "storm.front.minTicks=4&storm.front.maxTicks=18&storm.front.bias=0.06&storm.front.spread=0.2\
            &storm.culmination.maxTicks=20&storm.culmination.spread=0.2&storm.death.spread=0.2\
            &storm.death.killPerTick=0.008&channels.wind.gustGain=0.15&channels.surge.gain=0.02",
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
    },
    Preset {
        name: "Short and sharp",
        about: "A squall that is on you in minutes and gone in ten",
        changes: "storm.tickSeconds=20&storm.infancy.ticks=3&storm.infancy.bias=0.3&storm.infancy.spread=0.2\
            &storm.front.minTicks=6&storm.front.maxTicks=10&storm.front.bias=0.35\
            &storm.culmination.minTicks=3&storm.culmination.maxTicks=10&storm.death.bias=-0.1\
            &storm.death.killPerTick=0.05&channels.wind.gustGain=0.15&channels.fog.gustGain=0.08\
            &channels.surge.decayMinutes=4",
    },
];

impl Preset {
    /// The preset's storm in an otherwise default tuning.
    pub fn tuning(&self) -> Tuning {
        let tuning = Tuning::from_link(&format!("#v=1&{}&end", self.changes)).expect("presets are tested");
        Tuning { name: self.name.to_owned(), ..tuning }
    }

    /// Gives a tuning this preset's storm. Seeds, notes, targets, the other systems and a name of the
    /// designer's own all stay.
    pub fn apply(&self, tuning: &mut Tuning) {
        let Tuning { name, stages, channels, player, .. } = self.tuning();
        (tuning.stages, tuning.channels, tuning.player) = (stages, channels, player);
        if PRESETS.iter().any(|preset| preset.name == tuning.name) {
            tuning.name = name;
        }
    }
}
