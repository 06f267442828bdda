//! What a tick's intensity does to the weather and to a player outside.

use super::Model;

/// The tuning's rates, converted to one tick so that a tick needs no division.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    /// Wind for each unit of change in rain and cloud.
    pub wind_per_change: f64,
    /// Fog for each unit of that change.
    pub fog_per_change: f64,
    /// Surge for each unit of squared rain.
    pub surge_fed: f64,
    /// The share of the surge that is left after a tick.
    pub surge_kept: f64,
    /// The share of the way to its level that comfort moves.
    pub comfort_ease: f64,
    /// Health lost for each unit of exposure.
    pub damage: f64,
    /// The chance of a hit for each strike a minute.
    pub hit_chance: f64,
}

impl Rates {
    /// Converts a model's rates.
    pub fn new(Model { stages, channels, player }: Model<'_>) -> Self {
        let minutes = stages.tick_minutes();
        Self {
            wind_per_change: channels.wind.gust_gain / minutes,
            fog_per_change: channels.fog.gust_gain / minutes,
            surge_fed: channels.surge.gain * minutes,
            surge_kept: 1.0 / (1.0 + minutes / channels.surge.decay_minutes),
            comfort_ease: minutes / (player.comfort_lag_minutes + minutes),
            damage: player.damage_per_minute * minutes,
            hit_chance: player.strike_chance * minutes,
        }
    }
}

/// The channels and the player on one tick. The sky is left out, as nothing depends on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    /// Cloud cover.
    pub cumulus: f64,
    /// Rain.
    pub rain: f64,
    /// Strikes a minute.
    pub lightning: f64,
    /// Wind.
    pub wind: f64,
    /// Fog.
    pub fog: f64,
    /// Surge in metres.
    pub surge: f64,
    /// The player's comfort.
    pub comfort: f64,
    /// The player's health.
    pub health: f64,
    /// The chance that no strike has hit the player yet.
    pub survival: f64,
    /// What gusts come from. Its rain goes on rising where the channel holds, or else wind would go
    /// flat in the worst of a storm.
    pub drive: f64,
}

impl Effects {
    /// Tick 0, which is also the calm between storms.
    pub fn calm(Model { channels, .. }: Model<'_>) -> Self {
        let (cumulus, rain) = (channels.cumulus.at(0.0), channels.rain.at(0.0));
        Self {
            cumulus,
            rain,
            lightning: channels.lightning.at(rain),
            wind: channels.wind.cloud_gain * cumulus,
            fog: channels.fog.cloud_gain * cumulus,
            surge: 0.0,
            comfort: 100.0,
            health: 100.0,
            survival: 1.0,
            drive: channels.rain.continued(0.0) + cumulus,
        }
    }

    /// The tick after this one.
    pub fn next(&self, Model { channels, player, .. }: Model<'_>, rates: &Rates, intensity: f64) -> Self {
        let (cumulus, rain) = (channels.cumulus.at(intensity), channels.rain.at(intensity));
        let lightning = channels.lightning.at(rain);
        let drive = channels.rain.continued(intensity) + cumulus;
        let change = (drive - self.drive).abs();
        let wind = channels.wind.cloud_gain * cumulus + rates.wind_per_change * change;

        // Comfort settles at a level instead of draining: a drain that made the large example
        // storm lethal would kill in the medium one too.
        let exposure = rain + wind;
        let level = 100.0 - player.comfort_loss * exposure;
        let comfort = (self.comfort + (level - self.comfort) * rates.comfort_ease).max(0.0);
        let damage = if comfort == 0.0 { rates.damage * exposure } else { 0.0 };
        Self {
            cumulus,
            rain,
            lightning,
            wind,
            fog: channels.fog.cloud_gain * cumulus + rates.fog_per_change * change,
            surge: (self.surge + rates.surge_fed * rain * rain) * rates.surge_kept,
            comfort,
            health: (self.health - damage).max(0.0),
            survival: self.survival * (1.0 - (rates.hit_chance * lightning).min(1.0)),
            drive,
        }
    }
}
