//! Whole tunings for several sorts of game, to learn from.

/// A tuning file that comes with the notebook.
pub struct Game {
    /// Its name.
    pub name: &'static str,
    /// What it is.
    pub about: &'static str,
    /// One thing to try with it.
    pub to_try: &'static str,
    /// The key of the page to try that on.
    pub page: &'static str,
    /// The key of the channel that its picture shows.
    pub feature: &'static str,
    /// The colour of the ground there.
    pub ground: [u8; 3],
    /// The file.
    pub json: &'static str,
}

/// The ready games.
pub const GAMES: [Game; 7] = [
    Game {
        name: "Survival coast",
        about: "Drizzle, thunderstorms and a rare hurricane, in a dry and a wet season.",
        to_try: "Drag the ring at the end of the Eye to give players longer to run. Then see on the Timeline how often one comes.",
        page: "storm",
        feature: "surge",
        ground: [14, 96, 110],
        json: include_str!("../../examples/games/survival.json"),
    },
    Game {
        name: "Snow",
        about: "Snow that falls, lies and melts, and cold that kills.",
        to_try: "Move the points of Temperature's curve, and watch the snow's depth and the player's health follow.",
        page: "storm",
        feature: "snowDepth",
        ground: [236, 243, 250],
        json: include_str!("../../examples/games/snow.json"),
    },
    Game {
        name: "Twenty-minute match",
        about: "One squall in a match, at its worst between minutes 12 and 16, with a minute's warning.",
        to_try: "Its promise is in Targets, below the plots. Press Solve there, and compare “20 sessions” before and after.",
        page: "timeline",
        feature: "wind",
        ground: [150, 104, 30],
        json: include_str!("../../examples/games/match.json"),
    },
    Game {
        name: "Thirty-minute race",
        about: "Rain in three races out of ten, never in the first five minutes, and seldom a wet track at the flag.",
        to_try: "Its three promises are in Targets, below the plots. Press Solve there, and count the wet races in “20 sessions”.",
        page: "timeline",
        feature: "track",
        ground: [62, 66, 76],
        json: include_str!("../../examples/games/race.json"),
    },
    Game {
        name: "Open world",
        about: "Days and seasons: misty dawns, afternoon thunder, and snow on the pass while it rains in the valley.",
        to_try: "Draw the Pass behind the Valley, and compare their temperatures. Then watch a dawn over the island.",
        page: "timeline",
        feature: "temperature",
        ground: [48, 104, 52],
        json: include_str!("../../examples/games/open-world.json"),
    },
    Game {
        name: "Sailing",
        about: "A wind that wanders and veers, sudden squalls, and a swell that outlasts a gale.",
        to_try: "Under Between storms, make the trade wind stronger, and see the swell follow it.",
        page: "timeline",
        feature: "swell",
        ground: [20, 72, 150],
        json: include_str!("../../examples/games/sailing.json"),
    },
    Game {
        name: "Drop-in battle",
        about: "A short match that may begin in a downpour, or in the mud that one left.",
        to_try: "Step through some world seeds to see how matches open. Then take away the weather's head start.",
        page: "timeline",
        feature: "mud",
        ground: [96, 66, 42],
        json: include_str!("../../examples/games/drop-in.json"),
    },
];
