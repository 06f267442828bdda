//! Questions put to a tuning.

mod baseline;
mod bearing;
mod breach;
mod day_warnings;
mod knob;
mod needs;
mod play;
mod portrait;
mod promise;
mod schedule_warnings;
mod search;
mod sensitivity;
mod sessions;
mod side_by_side;
mod simulation;
mod size;
mod sketch;
mod solver;
mod state_warnings;
mod targets;
mod warnings;

pub use baseline::{kind_lacked_by, measured_like, reading_in_words};
pub use breach::Breach;
pub use day_warnings::{DayWarning, day_warnings};
pub use knob::turnable;
pub use play::{PlaceChanges, PlayChange, play_changes};
pub use portrait::{Glimpse, Portrait};
pub use promise::{conditions_of, promise_with, requirements_for};
pub use schedule_warnings::{ScheduleWarning, schedule_warnings};
pub use search::{
    Comparison, Condition, Found, KindName, PhraseError, StageName, Term, Vocabulary, kind_asked, read_phrase,
};
pub use sensitivity::{Influence, Nudge, sensitivity};
pub use sessions::SessionLanguage;
pub use side_by_side::SideBySide;
pub use sketch::Sketch;
pub use solver::{Answer, Countdown, Obstacle, Shift, Solution, Solver, Step, Task, Way, solve};
pub use state_warnings::{StarvedState, StateFault, starved_states};
pub use targets::{TargetResult, Verdict, check};
pub use warnings::{Fault, Warning, warnings, warnings_of};
