//! Day-to-day weather in named areas: fronts, seasons, the time of day, and what falls from the sky.

mod area;
mod calendar;
mod from_planet;
mod front;
mod prose;
mod runtime;
mod settings;
mod survey;
mod weather;

pub use calendar::{Date, MONTHS};
pub use from_planet::position_label;
pub use front::Front;
pub use runtime::Regions;
pub use settings::{Area, MAX_AREAS, MAX_CONTINENTS, Settings};
pub use survey::{AreaClimate, MAX_YEARS, MonthClimate, survey};
pub use weather::{AreaWeather, Condition, to_celsius, to_fahrenheit};
