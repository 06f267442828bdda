//! Procedural game weather, exactly as it was tuned in the Stormbook notebook.
//!
//! A game depends on this crate with `default-features = false`, reads a [`Tuning`], and asks it for
//! weather. The same tuning and seed give the same bits on every platform.
//!
//! ```
//! let tuning = stormbook::Tuning::from_json(r#"{ "storm": { "front": { "maxTicks": 16 } } }"#)?;
//! for sample in tuning.storm(42).samples() {
//!     println!("minute {:.1}: rain {:.2}, surge {:.2} m", sample.minute, sample.rain, sample.surge);
//! }
//! # Ok::<(), stormbook::TuningError>(())
//! ```
//!
//! What is documented here is the public API, and it keeps working in later releases. The hidden
//! modules serve this crate's own programs, tests and benchmarks, and may change at any time.

#![cfg_attr(
    not(feature = "editor"),
    allow(dead_code, reason = "the models keep a few helpers for the editor")
)]

pub use plan::{Cue, CueAction, Stage};
pub use regions::{AreaWeather, Condition, Date, Regions};
pub use scenery::{Bolt, Climate, Island, Planet};
pub use storm::{Sample, Storm, Summary};
pub use terrain::Mesh;
pub use timeline::{
    Clock, ClockError, Dropped, Forecast, Player, SavedClock, StateChange, StateEvent, StormChange,
    StormEvent, Strike, TimeError, Weather,
};
pub use tuning::{Tuning, TuningError};

// The layers, from the bottom up. Each imports only from those before it.
#[doc(hidden)]
pub mod notation;

#[doc(hidden)]
pub mod curve;
#[doc(hidden)]
pub mod degrees;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod param;
#[doc(hidden)]
pub mod random;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod scale;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod statistics;

#[doc(hidden)]
pub mod plan;

#[doc(hidden)]
pub mod climate;
#[doc(hidden)]
pub mod lightning;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod population;
#[doc(hidden)]
pub mod regions;
#[doc(hidden)]
pub mod storm;
#[doc(hidden)]
pub mod terrain;
#[doc(hidden)]
pub mod timeline;

#[doc(hidden)]
pub mod tuning;

mod scenery;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod analysis;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod workspace;

#[cfg(feature = "export")]
#[doc(hidden)]
pub mod plot;

#[cfg(feature = "export")]
#[doc(hidden)]
pub mod export;
#[cfg(feature = "export")]
#[doc(hidden)]
pub mod game_log;
#[cfg(feature = "heightmap")]
#[doc(hidden)]
pub mod heightmap;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod jobs;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
#[cfg(any(feature = "web", all(test, feature = "export")))]
#[doc(hidden)]
pub mod view;
