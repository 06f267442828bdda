//! The way from a tuning to its areas' weather.
