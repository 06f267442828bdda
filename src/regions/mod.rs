//! Day-to-day weather in named areas: fronts, seasons, the time of day, and what falls from the sky.

mod area;
mod bulletin;
mod calendar;
mod from_planet;
mod front;
mod presets;
mod prose;
mod runtime;
mod settings;
mod survey;
mod trace;
mod weather;

pub use bulletin::Bulletin;
pub use calendar::{Date, MONTHS};
pub use from_planet::position_label;
pub use front::Front;
pub use presets::PRESETS;
pub use runtime::Regions;
pub use settings::{Area, MAX_AREAS, MAX_CONTINENTS, Settings};
pub use survey::{AreaClimate, MAX_YEARS, MonthClimate, survey};
pub use trace::{AreaTrace, Bucket, FOG_COLOUR, SKY_COLOURS, SNOW_COLOUR, STRIP_COLUMNS, Trace};
pub use weather::{AreaWeather, Condition, Degrees, to_celsius, to_fahrenheit};
