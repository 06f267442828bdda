//! The tunings that several tests play.

use stormbook::Tuning;

pub fn linked(link: &str) -> Tuning {
    Tuning::from_link(link).expect("a good link")
}

/// Curves that start off zero, fall and have many points; an odd tick; stages of no length.
pub fn awkward() -> Tuning {
    linked(
        "#seed=5&worldSeed=2147483647&storm.tickSeconds=7.3&storm.infancy.ticks=0&storm.front.minTicks=0\
         &storm.front.bias=0.2345678901234567&storm.culmination.minTicks=0&channels.sky=-1:0.3,0.5:0.1,0.501:0.9,3:1\
         &channels.rain=0.3:0.4,1:3,2:2,3:6,3.5:5&channels.lightning=0:1,5:90&channels.fog.gustGain=1e-8\
         &player.comfortLagMinutes=0&timeline.minGapMinutes=0&timeline.maxGapMinutes=3&timeline.tidePeriodMinutes=7",
    )
}

/// One of the example games.
pub fn game(file: &str) -> Tuning {
    let text = std::fs::read_to_string(format!("tests/data/own/{file}")).expect("an example");
    Tuning::from_json(&text).expect("a tuning")
}

/// A whole day's weather, with a lead.
pub fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../data/day/open-world-with-lead.json")).expect("a tuning")
}
