//! Every metric of a session.
//!
//! A new one is an entry in the table below and, if it needs a new total, a field of [`Figures`].

use super::{Depth, Figures, StateFigure};
use crate::param::Key;
use crate::plan::Channel;

/// All that is particular to one metric.
pub struct Declaration {
    /// Its key, label and unit. The unit of a share is `%`, and that of a rate is `per hour`.
    pub names: [&'static str; 3],
    /// What it measures, for a designer.
    pub help: &'static str,
    pub(super) value: fn(&Figures) -> Option<f64>,
    /// How much of a session must be played for it.
    pub depth: Depth,
    /// Whether it depends on the player, and so on every channel that presses on one.
    pub is_about_the_player: bool,
    /// The channel without which it isn't shown.
    pub needs: Option<Channel>,
    /// Whether it can be counted for one kind alone.
    pub counts_kinds: bool,
    /// The format version that added it.
    pub since: u32,
    /// The bounds that a new target on it has, if the usual ones for its unit don't suit.
    pub starter: Option<(Option<f64>, Option<f64>)>,
    /// The words that stand for its value where no session has one.
    pub if_none: &'static str,
}

/// What a metric has unless it says otherwise.
const USUAL: Declaration = Declaration {
    names: ["", "", ""],
    help: "",
    value: |_| None,
    depth: Depth::Weather,
    is_about_the_player: false,
    needs: None,
    counts_kinds: false,
    since: 1,
    starter: None,
    if_none: "never",
};

macro_rules! metrics {
    ($($name:ident => $declaration:expr,)*) => {
        /// A figure of one session.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "each has its help")]
        pub enum Metric {
            $($name,)*
            /// A figure of the state with a key.
            OfState(StateFigure, Key),
        }

        impl Metric {
            /// The metrics that every tuning has, in the order of the page.
            pub const BUILT_IN: [Self; [$(Metric::$name),*].len()] = [$(Self::$name),*];

            /// What is particular to it.
            pub fn declared(self) -> &'static Declaration {
                match self {
                    $(Self::$name => const { &$declaration },)*
                    Self::OfState(figure, _) => figure.declared(),
                }
            }
        }
    };
}

metrics! {
    StormsPerHour => Declaration {
        names: ["stormsPerHour", "Storms", "per hour"],
        help: "Storms that begin, for each hour of play.",
        value: |session| Some(session.per_hour(&session.arrivals.begun)),
        depth: Depth::Schedule,
        counts_kinds: true,
        starter: Some((Some(1.8), Some(2.2))),
        ..USUAL
    },
    RainShare => Declaration {
        names: ["rainShare", "Time in rain", "%"],
        help: "The share of play with any rain at all.",
        value: |session| Some(session.share(session.rain_seconds)),
        needs: Some(Channel::Rain),
        ..USUAL
    },
    ShelterShare => Declaration {
        names: ["shelterShare", "Time in shelter", "%"],
        help: "The share of play in which the comfort of a player outside is heading for zero.",
        value: |session| Some(session.share(session.shelter_seconds)),
        is_about_the_player: true,
        ..USUAL
    },
    LethalStormsPerHour => Declaration {
        names: ["lethalStormsPerHour", "Lethal storms", "per hour"],
        help: "Storms that kill a player who stays outside, for each hour of play.",
        value: |session| Some(session.per_hour(&session.lethal_storms)),
        is_about_the_player: true,
        counts_kinds: true,
        ..USUAL
    },
    WarningMinutes => Declaration {
        names: ["warningMinutes", "Average warning time", "min"],
        help: "From a half-dark sky to having to shelter, averaged over a world's storms that come to that. \
               Single storms may give far less.",
        value: |session| (session.warnings > 0.0).then(|| session.warning_seconds / session.warnings / 60.0),
        is_about_the_player: true,
        starter: Some((Some(2.0), None)),
        if_none: "no danger",
        ..USUAL
    },
    LongestCalmMinutes => Declaration {
        names: ["longestCalmMinutes", "Longest calm", "min"],
        help: "The longest stretch without a storm.",
        value: |session| Some(session.arrivals.longest_calm_seconds / 60.0),
        depth: Depth::Schedule,
        starter: Some((None, Some(90.0))),
        ..USUAL
    },
    HighestWaterMetres => Declaration {
        names: ["highestWaterMetres", "Highest water", "m"],
        help: "The highest that tide and surge together lift the sea.",
        value: |session| Some(session.highest_water),
        depth: Depth::Sea,
        needs: Some(Channel::Surge),
        ..USUAL
    },
    HighTideSurgesPerHour => Declaration {
        names: ["highTideSurgesPerHour", "Surges at high tide", "per hour"],
        help: "Storms whose surge is over the rip threshold at high tide, for each hour of play.",
        value: |session| Some(f64::from(session.high_tide_surges) / session.hours),
        depth: Depth::Sea,
        needs: Some(Channel::Surge),
        ..USUAL
    },
    StormCount => Declaration {
        names: ["stormCount", "Storms in a session", ""],
        help: "The storms that a session has, with one that is overhead at its start.",
        value: |session| Some(session.arrivals.storms.into()),
        depth: Depth::Schedule,
        starter: Some((Some(1.0), None)),
        ..OF_FORMAT_3
    },
    FirstStormMinute => Declaration {
        names: ["firstStormMinute", "First storm at", "min"],
        help: "When a session's first storm begins. It is 0 if one is overhead at the start.",
        value: |session| session.arrivals.first_minute,
        depth: Depth::Schedule,
        starter: Some((Some(5.0), None)),
        if_none: "no storm",
        ..OF_FORMAT_3
    },
    WorstMinute => Declaration {
        names: ["worstMinute", "Worst weather at", "min"],
        help: "When a session has its greatest intensity.",
        value: |session| session.arrivals.worst_minute,
        depth: Depth::Schedule,
        starter: Some((Some(10.0), None)),
        if_none: "no storm",
        ..OF_FORMAT_3
    },
}

const OF_FORMAT_3: Declaration = Declaration { since: 3, ..USUAL };

impl StateFigure {
    /// What stands before the dot and the state's key.
    pub fn key(self) -> &'static str {
        self.declared().names[0]
    }

    /// Its label follows the state's name.
    fn declared(self) -> &'static Declaration {
        const fn of(names: [&'static str; 3], help: &'static str) -> Declaration {
            Declaration { names, help, ..OF_FORMAT_3 }
        }
        match self {
            Self::Share => {
                const {
                    &of(
                        ["share", "share of the time", "%"],
                        "The share of a session in which the state is on.",
                    )
                }
            }
            Self::Count => {
                const { &of(["count", "spells", ""], "How many times in a session the state is on.") }
            }
            Self::First => const { &of(["first", "first spell at", "min"], "When the state is first on.") },
            Self::Longest => {
                const { &of(["longest", "longest spell", "min"], "The longest that the state stays on.") }
            }
            Self::LongestWithout => {
                const {
                    &of(
                        ["longestWithout", "longest time without", "min"],
                        "The longest that the state stays off.",
                    )
                }
            }
            Self::AtEnd => {
                const { &of(["atEnd", "at the end", "%"], "Whether the state is on when the session ends.") }
            }
        }
    }
}
