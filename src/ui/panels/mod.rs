//! The larger parts that more than one page shows.

mod baseline;
mod before_and_after;
mod breach;
mod game_log;
mod games;
mod locks;
mod measure_select;
mod promise;
mod proposal;
mod reading;
mod session_sheet;
mod sheet;
mod sketches;
mod solve;
mod solving;
mod target_row;
mod targets;
mod weather;

pub use baseline::{BaselineKey, PinButton, changes_table, lacked_kind};
pub use game_log::GameLog;
pub use games::game_cards;
pub use measure_select::measure_select;
pub use session_sheet::session_sheet;
pub use sheet::storm_sheet;
pub use targets::Targets;
pub use weather::{
    StormSections, before_resizing, kind_tabs, part_switches, show_stage, term_curve, term_head, wants_odds,
};
