//! The command line, run as a user runs it.

mod compare;
mod export;
mod find;
mod godot;
mod inputs;
mod lasting;
mod own_weather;
mod population;
mod regions;
mod run;
mod solve;
mod storm;
mod streams;
mod timeline;
mod whole_day;
