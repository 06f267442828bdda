//! Whole tunings for three sorts of game, to learn from.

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
    /// The file.
    pub json: &'static str,
}

/// The ready games.
pub const GAMES: [Game; 3] = [
    Game {
        name: "Survival coast",
        about: "Drizzle, thunderstorms and a rare hurricane, in a dry and a wet season.",
        to_try: "Drag the ring at the end of the Eye to give players longer to run. Then see on the Timeline how often one comes.",
        page: "storm",
        json: include_str!("../../examples/games/survival.json"),
    },
    Game {
        name: "Snow",
        about: "Snow that falls, lies and melts, and cold that kills.",
        to_try: "Move the points of Temperature's curve, and watch the snow's depth and the player's health follow.",
        page: "storm",
        json: include_str!("../../examples/games/snow.json"),
    },
    Game {
        name: "Twenty-minute match",
        about: "One squall that must peak between minutes 12 and 16, with a minute's notice.",
        to_try: "Its promise, under Targets, is missed. See which condition fails, then press Solve.",
        page: "population",
        json: include_str!("../../examples/games/match.json"),
    },
];
