//! Questions put to a tuning.

mod baseline;
mod day_warnings;
mod knob;
mod play;
mod promise;
mod schedule_warnings;
mod search;
mod sensitivity;
mod side_by_side;
mod simulation;
mod solver;
mod targets;
mod warnings;

pub use baseline::{kind_lacked_by, measured_like, reading_in_words};
pub use day_warnings::{DayWarning, day_warnings};
pub use knob::turnable;
pub use play::{PlaceChanges, PlayChange, play_changes};
pub use promise::{Breach, conditions_of, promise_with, requirements_for};
pub use schedule_warnings::{ScheduleWarning, schedule_warnings};
pub use search::{
    Comparison, Condition, Found, KindName, PhraseError, StageName, Term, Vocabulary, kind_asked, read_phrase,
};
pub use sensitivity::{Influence, Nudge, sensitivity};
pub use side_by_side::SideBySide;
pub use solver::{Obstacle, Shift, Solution, Way, solve};
pub use targets::{TargetResult, Verdict, check};
pub use warnings::{Fault, Warning, warnings};
