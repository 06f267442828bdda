//! The way from a tuning to a game's weather clock.
