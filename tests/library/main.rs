//! The library, called directly. It is one program, since each further one would cost a link.

mod area_storms;
mod baselines;
mod climate;
mod degrees;
mod docs;
mod heightmap;
mod island_world;
mod layers;
mod lightning;
mod links;
mod modules;
mod own_weather;
mod parts;
mod population;
mod properties;
mod reading;
mod reference;
mod regions;
mod report;
mod review;
mod saved_games;
mod scripts;
mod search;
mod sessions;
mod size;
mod solver;
mod storm;
#[path = "../support/mod.rs"]
mod support;
mod terrain;
mod timeline;
mod vectors;
mod whole_day;
mod workspace;
