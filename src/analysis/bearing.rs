//! How far the value at a path reaches, and whether it can bear on a figure at all.

use super::needs::Needs;
use super::simulation::Subject;
use crate::param::{Decides, Field, Key};
use crate::plan::FileAction;
use crate::timeline::Depth;
use crate::tuning::{Settings, Tuning};

/// All that a value can change, from the narrowest to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Play in the place with a key.
    Place(Key),
    /// When storms come and of what kind, everywhere.
    Schedule,
    /// The storms of the kind with a key, and play wherever they come.
    Kind(Key),
    /// Every storm, or the sea.
    Shared,
}

impl Scope {
    pub fn of(settings: &Settings, path: &str, field: &Field) -> Self {
        match path.split('.').collect::<Vec<_>>()[..] {
            ["schedule", "places", place, ..] => Self::Place(Key::new(place)),
            ["schedule", ..]
            | ["timeline", "minGapMinutes" | "maxGapMinutes"]
            | ["kinds", _, "after", ..] => Self::Schedule,
            ["kinds", ..] if field.declared.decides == Decides::Play => Self::Schedule,
            ["kinds", kind, ..] => Self::Kind(Key::new(kind)),
            ["storm", "tickSeconds"] => Self::Shared,
            ["storm", ..] => Self::Kind(settings.kinds[0].key),
            _ => Self::Shared,
        }
    }
}

/// What one subject can depend on. It may name more than does, but never less.
pub struct Bearing<'a> {
    tuning: &'a Tuning,
    subject: Subject<'a>,
    needs: Needs,
}

impl<'a> Bearing<'a> {
    pub fn on(tuning: &'a Tuning, subject: Subject<'a>) -> Self {
        Self { tuning, subject, needs: Needs::of(tuning, subject.figures()) }
    }

    /// Whether it can depend on the value at a path.
    pub fn has(&self, path: &str, scope: Scope) -> bool {
        let is_of_play = !self.subject.measure.is_of_storms();
        let is_in_reach = match scope {
            Scope::Place(place) => is_of_play && place.is(self.subject.place),
            Scope::Schedule => is_of_play,
            Scope::Kind(kind) if is_of_play => self.can_come(&kind),
            Scope::Kind(kind) if self.subject.kind.is_empty() => kind == self.tuning.kinds[0].key,
            Scope::Kind(kind) => kind.is(self.subject.kind),
            Scope::Shared => true,
        };
        let needs = &self.needs;
        is_in_reach
            && match path.split('.').collect::<Vec<_>>()[..] {
                // In a storm alone no driver drifts.
                ["drivers", key, ..] => is_of_play && needs.reads(key),
                ["ownChannels" | "fairWeather", key, ..] | [.., "gains", key, _] => needs.reads(key),
                ["channels", ..] => needs.depth >= Depth::Weather,
                ["player", ..] => needs.player,
                ["timeline", ..] if scope == Scope::Shared => needs.depth == Depth::Sea,
                ["kinds", kind, ..] | [.., "odds", kind, _] if is_of_play => self.can_come(kind),
                _ => true,
            }
    }

    /// Whether chance or a cue can bring a kind to the subject's place.
    fn can_come(&self, kind: &str) -> bool {
        let Settings { kinds, schedule, .. } = &**self.tuning;
        let factor = schedule.places.find(self.subject.place).map_or(1.0, |place| place.odds.factor(kind));
        kinds.find(kind).is_some_and(|kind| kind.weight * factor > 0.0)
            || schedule.cues.iter().any(|cue| cue.action == FileAction::Start && cue.kind == kind)
    }
}
