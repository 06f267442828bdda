//! The orders that a game gives the weather, and the two shapes in which serde stores one.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FileAction, FileCue};

/// What a cue does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum CueAction {
    /// Starts a storm. One that is overhead fades first.
    #[default]
    Start,
    /// Fades any storm overhead, and holds the next one back.
    Calm,
    /// Takes the weather to a kind and an intensity, and keeps it there.
    Hold,
    /// Ends a hold or a cued calm.
    Release,
}

/// An order to the weather, for [`Clock::cue`](crate::Clock::cue). It can be stored or sent with serde.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// The minute of play at which it falls.
    pub minute: f64,
    /// What it does.
    pub action: CueAction,
    /// The key of the kind of storm to start or to hold.
    pub kind: String,
    /// The seed of a storm to start.
    pub seed: u32,
    /// How long after the cue a calm lasts.
    pub minutes: f64,
    /// The intensity to hold.
    pub intensity: f64,
    /// The time within which a hold or a release takes full effect.
    pub blend_seconds: f64,
}

impl Cue {
    /// Starts the storm of a kind and a seed at a minute of play, whatever that kind's odds.
    pub fn start(minute: f64, kind: &str, seed: u32) -> Self {
        Self { minute, action: CueAction::Start, kind: kind.to_owned(), seed, ..Self::default() }
    }

    /// From a minute of play, lets no storm begin for some minutes.
    pub fn calm(minute: f64, minutes: f64) -> Self {
        Self { minute, action: CueAction::Calm, minutes, ..Self::default() }
    }

    /// Does at a minute of play what [`Clock::hold`](crate::Clock::hold) does at once.
    pub fn hold(minute: f64, kind: &str, intensity: f64, blend_seconds: f64) -> Self {
        let kind = kind.to_owned();
        Self { minute, action: CueAction::Hold, kind, intensity, blend_seconds, ..Self::default() }
    }

    /// Does at a minute of play what [`Clock::release`](crate::Clock::release) does at once.
    pub fn release(minute: f64, blend_seconds: f64) -> Self {
        Self { minute, action: CueAction::Release, blend_seconds, ..Self::default() }
    }
}

impl From<&FileCue> for Cue {
    fn from(cue: &FileCue) -> Self {
        match cue.action {
            FileAction::Start => Self::start(cue.minute, &cue.kind, cue.seed),
            FileAction::Calm => Self::calm(cue.minute, cue.minutes),
        }
    }
}

/// A cue in JSON and its kin. A start or a calm has just the keys that it would have in a tuning.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Cue", rename_all = "camelCase", default)]
struct Readable {
    minute: f64,
    action: CueAction,
    kind: String,
    seed: u32,
    minutes: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    intensity: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blend_seconds: Option<f64>,
}

/// A cue in a binary format. Those can't leave a field out, so the numbers of a hold go inside its action, and
/// what games have stored stays readable.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Cue")]
struct Compact {
    minute: f64,
    action: CompactAction,
    kind: String,
    seed: u32,
    minutes: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum CompactAction {
    Start,
    Calm,
    Hold { intensity: f64, blend_seconds: f64 },
    Release { blend_seconds: f64 },
}

impl Serialize for Cue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { minute, action, kind, seed, minutes, intensity, blend_seconds } = self.clone();
        if serializer.is_human_readable() {
            let intensity = (action == CueAction::Hold).then_some(intensity);
            let blend_seconds =
                matches!(action, CueAction::Hold | CueAction::Release).then_some(blend_seconds);
            return Readable { minute, action, kind, seed, minutes, intensity, blend_seconds }
                .serialize(serializer);
        }
        let action = match action {
            CueAction::Start => CompactAction::Start,
            CueAction::Calm => CompactAction::Calm,
            CueAction::Hold => CompactAction::Hold { intensity, blend_seconds },
            CueAction::Release => CompactAction::Release { blend_seconds },
        };
        Compact { minute, action, kind, seed, minutes }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let Readable { minute, action, kind, seed, minutes, intensity, blend_seconds } =
                Readable::deserialize(deserializer)?;
            // JSON writes what is not a number as null. A hold of that is refused, and not taken for a calm.
            let intensity = intensity.unwrap_or(if action == CueAction::Hold { f64::NAN } else { 0.0 });
            let blend_seconds = blend_seconds.unwrap_or_default();
            return Ok(Self { minute, action, kind, seed, minutes, intensity, blend_seconds });
        }
        let Compact { minute, action, kind, seed, minutes } = Compact::deserialize(deserializer)?;
        let (action, intensity, blend_seconds) = match action {
            CompactAction::Start => (CueAction::Start, 0.0, 0.0),
            CompactAction::Calm => (CueAction::Calm, 0.0, 0.0),
            CompactAction::Hold { intensity, blend_seconds } => (CueAction::Hold, intensity, blend_seconds),
            CompactAction::Release { blend_seconds } => (CueAction::Release, 0.0, blend_seconds),
        };
        Ok(Self { minute, action, kind, seed, minutes, intensity, blend_seconds })
    }
}
