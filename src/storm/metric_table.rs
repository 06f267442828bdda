//! Every built-in metric, declared once.

use super::Summary;
use super::wording::Aspect::{Length, Moment, Strength};
use super::wording::Direction::{Down, Up};
use super::wording::{Wording, amount, flag, implied};
use crate::param::Key;
use crate::plan::Channel;

/// What values a metric can have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Any number.
    Amount,
    /// A number from 0 to this.
    UpTo(f64),
    /// A time that is always a whole number of ticks.
    WholeTicks,
    /// A number from 0 to 1, which reads best as a percentage.
    Fraction,
    /// Yes or no.
    Flag,
}

/// All that is particular to one metric.
pub(super) struct Descriptor {
    /// Its key, label and unit.
    pub names: [&'static str; 3],
    pub form: Form,
    /// The channel whose colour it has. Switching that channel off hides it.
    pub channel: Channel,
    /// The format version that added it.
    pub since: u32,
    pub value: fn(&Summary) -> Option<f64>,
    pub wording: Wording,
}

/// What the peak and the lowest of every own channel share. Their key and label go before the channel's.
const OWN: Descriptor = Descriptor {
    names: ["peak", "Peak", ""],
    form: Form::Amount,
    channel: Channel::Intensity,
    since: 2,
    value: |_| None,
    wording: amount("", "", &[]),
};

macro_rules! metrics {
    (amounts { $($amount:ident => $of_amount:expr,)* } flags { $($flag:ident => $of_flag:expr,)* }) => {
        /// A figure of the summary that can be counted or averaged.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "each has its descriptor")]
        pub enum Metric {
            $($amount,)*
            $($flag,)*
            /// The greatest value of an own channel.
            Peak(Key),
            /// The least value of one.
            Lowest(Key),
        }

        impl Metric {
            /// The amounts that every tuning has. An amount has a mean and percentiles.
            pub const AMOUNTS: [Self; [$(Metric::$amount),*].len()] = [$(Self::$amount),*];

            /// The metrics that are yes or no, and so have a share.
            pub const FLAGS: [Self; [$(Metric::$flag),*].len()] = [$(Self::$flag),*];

            pub(super) fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$amount => const { &$of_amount },)*
                    $(Self::$flag => const { &$of_flag },)*
                    Self::Peak(_) => &OWN,
                    Self::Lowest(_) => &Descriptor { names: ["lowest", "Lowest", ""], ..OWN },
                }
            }
        }
    };
}

// A new amount goes last: the population kernel fills the first ten columns in this order.
metrics! {
    amounts {
        DurationMinutes => Descriptor {
            names: ["durationMinutes", "Duration", "min"],
            form: Form::WholeTicks,
            channel: Channel::Intensity,
            since: 1,
            value: |summary| Some(summary.duration_minutes),
            wording: implied(amount(
                "length, total time, total duration",
                "short, brief, quick, lengthy",
                &[Length, Moment],
            )),
        },
        PeakIntensity => Descriptor {
            names: ["peakIntensity", "Peak intensity", ""],
            form: Form::Amount,
            channel: Channel::Intensity,
            since: 1,
            value: |summary| Some(summary.peak_intensity),
            wording: implied(amount(
                "peak, peaks, peaking, intensity peak, intensity peaks, max intensity, maximum intensity, \
                 highest intensity",
                "strong, weak, intense, mild, gentle, violent, severe, big, small, huge",
                &[Strength],
            ))
            .extreme_of(Up, "intensity, strength"),
        },
        PeakMinute => Descriptor {
            names: ["peakMinute", "Time of peak", "min"],
            form: Form::WholeTicks,
            channel: Channel::Intensity,
            since: 1,
            value: |summary| Some(summary.peak_minute),
            wording: amount(
                "peak, peaks, peaking, peak time, peak intensity, intensity peak, intensity peaks, time to peak",
                "early, late",
                &[Moment],
            ),
        },
        PeakWind => Descriptor {
            names: ["peakWind", "Peak wind", ""],
            form: Form::Amount,
            channel: Channel::Wind,
            since: 1,
            value: |summary| Some(summary.peak_wind),
            wording: amount(
                "wind peak, wind peaks, max wind, maximum wind, highest wind",
                "windy, gusty, breezy",
                &[Strength],
            )
            .extreme_of(Up, "wind, winds, gusts, wind speed")
            .none_up_to(0.1),
        },
        PeakSurgeMetres => Descriptor {
            names: ["peakSurgeMetres", "Peak surge", "m"],
            form: Form::Amount,
            channel: Channel::Surge,
            since: 1,
            value: |summary| Some(summary.peak_surge_metres),
            wording: implied(amount(
                "surge peak, surge peaks, max surge, maximum surge, highest surge",
                "flood, floods, flooding, waves, water",
                &[],
            ))
            .extreme_of(Up, "surge, surges, storm surge, surge height")
            .none_up_to(0.1),
        },
        LightningMinutes => Descriptor {
            names: ["lightningMinutes", "Lightning time", "min"],
            form: Form::WholeTicks,
            channel: Channel::Lightning,
            since: 1,
            value: |summary| Some(summary.lightning_minutes),
            wording: amount("lightning, thunder, lightning duration, lightning minutes", "", &[Length]),
        },
        LowestComfort => Descriptor {
            names: ["lowestComfort", "Lowest comfort", ""],
            form: Form::UpTo(100.0),
            channel: Channel::Comfort,
            since: 1,
            value: |summary| Some(summary.lowest_comfort),
            wording: amount("min comfort, minimum comfort", "comfortable, uncomfortable", &[])
                .extreme_of(Down, "comfort, player comfort, player's comfort")
                .good(),
        },
        StrikeRisk => Descriptor {
            names: ["strikeRisk", "Strike risk", ""],
            form: Form::Fraction,
            channel: Channel::Lightning,
            since: 1,
            value: |summary| Some(summary.strike_risk),
            wording: amount(
                "risk, strike, strike chance, chance of a strike, risk of a strike, lightning risk, \
                 lightning strike risk",
                "risky",
                &[],
            ),
        },
        ShelterMinutes => Descriptor {
            names: ["shelterMinutes", "Time in shelter", "min"],
            form: Form::Amount,
            channel: Channel::Comfort,
            since: 2,
            value: |summary| Some(summary.shelter_minutes),
            wording: amount("shelter, sheltering, shelter time", "", &[Length]),
        },
        NoticeMinutes => Descriptor {
            names: ["noticeMinutes", "Notice", "min"],
            form: Form::Amount,
            channel: Channel::Comfort,
            since: 2,
            value: |summary| summary.notice_minutes,
            wording: amount("warning, warning time, notice time", "sudden", &[Length]).none_up_to(0.5).good(),
        },
    }
    flags {
        HasLightning => Descriptor {
            names: ["hasLightning", "With lightning", ""],
            form: Form::Flag,
            channel: Channel::Lightning,
            since: 1,
            value: |summary| Some(summary.has_lightning.into()),
            wording: flag("lightning, thunder, thunderstorm, thunderstorms", ""),
        },
        Lethal => Descriptor {
            names: ["lethal", "Lethal outside", ""],
            form: Form::Flag,
            channel: Channel::Intensity,
            since: 1,
            value: |summary| Some(summary.lethal.into()),
            wording: flag(
                "deadly, fatal, kill, kills, killer, kill the player, kills the player, player dies",
                "safe, harmless, survivable, nonlethal, safe outside, player survives",
            ),
        },
        Endless => Descriptor {
            names: ["endless", "Endless", ""],
            form: Form::Flag,
            channel: Channel::Intensity,
            since: 1,
            value: |summary| Some(summary.endless.into()),
            wording: flag("never ends, never ending, neverending, unending, infinite", "finite"),
        },
        Dangerous => Descriptor {
            names: ["dangerous", "Dangerous", ""],
            form: Form::Flag,
            channel: Channel::Intensity,
            since: 2,
            value: |summary| Some(summary.dangerous.into()),
            wording: flag("danger, needs shelter, need shelter", ""),
        },
    }
}
