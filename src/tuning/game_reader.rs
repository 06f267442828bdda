//! Reading only what a clock plays. The npm package does, which keeps the other sections' code out of a web game.

use super::file::{parse, take_header};
use super::version::too_new;
use super::{KINDS, OFF, OWN_CHANNELS, SEED, Tuning, TuningError};
use crate::param::{Input, Key, Merge, ParamError, Parameter};

impl Tuning {
    /// Reads the world seed and [`WEATHER_SECTIONS`](super::WEATHER_SECTIONS) as [`Self::from_json`] does. The
    /// other sections are passed over, as the engines' generators pass them over, and keep their defaults.
    #[doc(hidden)]
    pub fn weather_from_json(text: &str) -> Result<Self, TuningError> {
        let mut input = parse(text)?;
        let version = take_header(&mut input)?;
        let mut tuning = Self::default();
        Merge::default()
            .group(Self::KEYS, &input, &mut |key, input, merge| tuning.merge_weather(key, input, merge))?;
        if !tuning.kinds.is_empty() {
            tuning.clear_article_stages(&input)?;
        }
        tuning.resolve_weather()?;
        match (version, tuning.format_2_section()) {
            (Some(1), Some(section)) => Err(too_new(section, 2, "formatVersion", 1)),
            _ => Ok(tuning),
        }
    }

    fn merge_weather(&mut self, key: &str, input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        match key {
            "worldSeed" => self.world_seed.merge(&SEED, input, merge),
            "storm" => self.stages.merge(&(), input, merge),
            "kind" => self.kind.merge(&Key::REFERENCE, input, merge),
            "kinds" => self.kinds.merge(&KINDS, input, merge),
            "channels" => self.channels.merge(&(), input, merge),
            "off" => self.off.merge(&OFF, input, merge),
            "ownChannels" => self.own_channels.merge(&OWN_CHANNELS, input, merge),
            "player" => self.player.merge(&(), input, merge),
            "timeline" => self.timeline.merge(&(), input, merge),
            "schedule" => self.schedule.merge(&(), input, merge),
            _ => Ok(()),
        }
    }

    fn format_2_section(&self) -> Option<&'static str> {
        let used = [
            ("kinds", !self.kinds.is_empty()),
            ("off", !self.off.is_empty()),
            ("ownChannels", !self.own_channels.is_empty()),
            ("schedule", self.schedule != Default::default()),
        ];
        used.into_iter().find_map(|(section, is_used)| is_used.then_some(section))
    }
}
