//! Day-to-day weather in named areas: fronts, seasons, the time of day, and what falls from the sky.

mod area;
mod bulletin;
mod calendar;
mod climates;
mod from_planet;
mod front;
mod position;
mod prose;
mod runtime;
mod settings;
mod storms;
#[cfg(feature = "editor")]
mod trace;
mod weather;

pub use bulletin::{Bulletin, StormOverhead};
pub use calendar::{Almanac, Date, MONTHS};
pub use climates::{AreaClimate, MAX_YEARS, MonthClimate, measure_climates};
pub use from_planet::FittedArea;
pub use front::Front;
pub use position::position_label;
pub use runtime::Regions;
pub use settings::{Area, LONGEST_AREA_NAME, MAX_AREAS, MAX_CONTINENTS, Settings};
pub use storms::StormSource;
#[cfg(feature = "editor")]
pub use trace::{AreaTrace, Bucket, FOG_COLOUR, SKY_COLOURS, SNOW_COLOUR, STRIP_COLUMNS, StormSpan, Trace};
pub use weather::{AreaWeather, Condition};
