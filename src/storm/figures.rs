//! Every figure of a storm: what is added up over its ticks, and the metrics that follow from that.
//!
//! A new metric is one entry in the table below. If it needs a new total, the compiler asks for that in [`Tally`]
//! and in the population kernel, which must match each other to the bit.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::crossing::{DARK_SKY, notice, reaches_zero, share_at_or_under_zero};
use super::declare::{Amount, Declaration, Form, USUAL, metrics};
use super::wording::Aspect::{Length, Moment, Strength};
use super::wording::Direction::{Down, Up};
use super::wording::{amount, flag, implied};
use super::{OwnValues, Tick, TickPair, Walk};
use crate::curve::{larger, smaller};
use crate::param::Key;
use crate::plan::{Channel, KindPlan, Levels, Stage, slot};

/// What a storm's ticks add up to. Times are in ticks.
pub(crate) struct Totals {
    pub tick_minutes: f64,
    pub ticks: f64,
    pub is_endless: bool,
    pub peak_intensity: f64,
    pub peak_tick: f64,
    pub peak_wind: f64,
    pub peak_surge: f64,
    pub lightning_ticks: f64,
    pub strike_risk: f64,
    pub lowest_comfort: f64,
    /// On the last tick. It may have gone below zero.
    pub health: f64,
    pub shelter_ticks: f64,
    pub notice_ticks: Option<f64>,
}

impl Totals {
    #[inline(always)]
    fn minutes(&self, ticks: f64) -> f64 {
        ticks * self.tick_minutes
    }
}

/// A summary in the making. Times are in ticks.
#[derive(Clone, Debug)]
pub struct Tally<'a> {
    kind: KindPlan<'a>,
    peak: Levels,
    lowest: Levels,
    peak_tick: u32,
    lightning_ticks: u32,
    lowest_comfort: f64,
    shelter_ticks: f64,
    dark_at: Option<f64>,
    shelter_at: Option<f64>,
}

impl<'a> Tally<'a> {
    /// Starts from tick 0.
    pub fn new(kind: KindPlan<'a>, first: &Tick) -> Self {
        Self {
            kind,
            peak: first.levels,
            lowest: first.levels,
            peak_tick: 0,
            lightning_ticks: 0,
            lowest_comfort: first.comfort,
            shelter_ticks: 0.0,
            dark_at: None,
            shelter_at: None,
        }
    }

    /// Takes in the latest of two ticks, which is tick number `tick`.
    pub fn add(&mut self, tick: u32, ticks: &TickPair) {
        let plan = self.kind.plan;
        let (before, now) = (ticks.before(), ticks.latest());
        if now.levels[slot::INTENSITY] > self.peak[slot::INTENSITY] {
            self.peak_tick = tick;
        }
        for slot in 0..slot::OWN + plan.own.len() {
            self.peak[slot] = larger(now.levels[slot], self.peak[slot]);
            self.lowest[slot] = smaller(now.levels[slot], self.lowest[slot]);
        }
        self.lightning_ticks += u32::from(now.levels[slot::LIGHTNING] > 0.0);
        self.lowest_comfort = smaller(now.comfort, self.lowest_comfort);

        let comfort_levels = [before, now].map(|tick| plan.comfort_level(tick.exposure));
        let light = [before, now].map(|tick| DARK_SKY - tick.levels[slot::SKY]);
        self.shelter_ticks += share_at_or_under_zero(comfort_levels);
        self.shelter_at = self.shelter_at.or_else(|| reaches_zero(tick, comfort_levels));
        self.dark_at = self.dark_at.or_else(|| reaches_zero(tick, light));
    }

    /// The summary, given the storm's last tick.
    pub fn finish(&self, walk: &Walk, last: &Tick) -> Summary {
        let plan = self.kind.plan;
        let totals = Totals {
            tick_minutes: plan.tick_minutes,
            ticks: walk.tick.into(),
            is_endless: !walk.died,
            peak_intensity: self.peak[slot::INTENSITY],
            peak_tick: self.peak_tick.into(),
            peak_wind: self.peak[slot::WIND],
            peak_surge: self.peak[slot::SURGE],
            lightning_ticks: self.lightning_ticks.into(),
            strike_risk: 1.0 - last.survival,
            lowest_comfort: self.lowest_comfort,
            health: last.health,
            shelter_ticks: self.shelter_ticks,
            notice_ticks: self.shelter_at.map(|shelter_at| notice(self.dark_at, shelter_at)),
        };
        let end = &self.kind.stages[walk.stage];
        let own = [&self.peak, &self.lowest].map(|levels| {
            let extreme = |place: usize| if plan.own[place].wraps { 0.0 } else { levels[slot::OWN + place] };
            OwnValues::new(plan.roster.names(), extreme)
        });
        Summary::new(totals.amounts(), totals.flags(), (end.stage, end.key), own)
    }
}

// Tables and CSV files have them in this order, so a new one goes last in its list.
metrics! {
    amounts {
        /// The minute of its last tick.
        DurationMinutes(duration_minutes: f64) = |storm| storm.minutes(storm.ticks), Declaration {
            names: ["durationMinutes", "Duration", "min"],
            form: Form::WholeTicks,
            starter: Some((Some(20.0), Some(25.0))),
            is_charted: true,
            has_long_tail: true,
            wording: implied(amount(
                "length, total time, total duration",
                "short, brief, quick, lengthy",
                &[Length, Moment],
            )),
            ..USUAL
        };
        /// Its greatest intensity.
        PeakIntensity(peak_intensity: f64) = |storm| storm.peak_intensity, Declaration {
            names: ["peakIntensity", "Peak intensity", ""],
            is_charted: true,
            wording: implied(amount(
                "peak, peaks, peaking, intensity peak, intensity peaks, max intensity, maximum intensity, \
                 highest intensity",
                "strong, weak, intense, mild, gentle, violent, severe, big, small, huge",
                &[Strength],
            ))
            .extreme_of(Up, "intensity, strength"),
            ..USUAL
        };
        /// When it first reached its greatest intensity.
        PeakMinute(peak_minute: f64) = |storm| storm.minutes(storm.peak_tick), Declaration {
            names: ["peakMinute", "Time of peak", "min"],
            form: Form::WholeTicks,
            wording: amount(
                "peak, peaks, peaking, peak time, peak intensity, intensity peak, intensity peaks, time to peak",
                "early, late",
                &[Moment],
            ),
            ..USUAL
        };
        /// Its strongest wind.
        PeakWind(peak_wind: f64) = |storm| storm.peak_wind, Declaration {
            names: ["peakWind", "Peak wind", ""],
            channel: Channel::Wind,
            wording: amount(
                "wind peak, wind peaks, max wind, maximum wind, highest wind",
                "windy, gusty, breezy",
                &[Strength],
            )
            .extreme_of(Up, "wind, winds, gusts, wind speed")
            .none_up_to(0.1),
            ..USUAL
        };
        /// Its highest surge.
        PeakSurgeMetres(peak_surge_metres: f64) = |storm| storm.peak_surge, Declaration {
            names: ["peakSurgeMetres", "Peak surge", "m"],
            channel: Channel::Surge,
            is_charted: true,
            has_long_tail: true,
            wording: implied(amount(
                "surge peak, surge peaks, max surge, maximum surge, highest surge",
                "flood, floods, flooding, waves, water",
                &[],
            ))
            .extreme_of(Up, "surge, surges, storm surge, surge height")
            .none_up_to(0.1),
            ..USUAL
        };
        /// How long it had lightning.
        LightningMinutes(lightning_minutes: f64) = |storm| storm.minutes(storm.lightning_ticks), Declaration {
            names: ["lightningMinutes", "Lightning time", "min"],
            form: Form::WholeTicks,
            channel: Channel::Lightning,
            wording: amount("lightning, thunder, lightning duration, lightning minutes", "", &[Length]),
            ..USUAL
        };
        /// The lowest comfort of a player outside.
        LowestComfort(lowest_comfort: f64) = |storm| storm.lowest_comfort, Declaration {
            names: ["lowestComfort", "Lowest comfort", ""],
            form: Form::UpTo(100.0),
            channel: Channel::Comfort,
            starter: Some((Some(50.0), None)),
            wording: amount("min comfort, minimum comfort", "comfortable, uncomfortable", &[])
                .extreme_of(Down, "comfort, player comfort, player's comfort")
                .good(),
            ..USUAL
        };
        /// The chance that lightning hit a player outside.
        StrikeRisk(strike_risk: f64) = |storm| storm.strike_risk, Declaration {
            names: ["strikeRisk", "Strike risk", ""],
            form: Form::Fraction,
            channel: Channel::Lightning,
            needs_player: true,
            wording: amount(
                "risk, strike, strike chance, chance of a strike, risk of a strike, lightning risk, \
                 lightning strike risk",
                "risky",
                &[],
            ),
            ..USUAL
        };
        /// How long a player outside had to shelter in all.
        #[serde(default)]
        ShelterMinutes(shelter_minutes: f64) = |storm| storm.minutes(storm.shelter_ticks), Declaration {
            names: ["shelterMinutes", "Time in shelter", "min"],
            channel: Channel::Comfort,
            since: 2,
            restates_danger: true,
            wording: amount("shelter, sheltering, shelter time", "", &[Length]),
            ..USUAL
        };
        /// The time from a half-dark sky to first having to shelter, which is 0 if the sky got there later or
        /// never. A storm that isn't dangerous has none.
        #[serde(default)]
        NoticeMinutes(notice_minutes: Option<f64>) = |storm| Some(storm.minutes(storm.notice_ticks?)),
        Declaration {
            names: ["noticeMinutes", "Warning time", "min"],
            channel: Channel::Comfort,
            since: 2,
            starter: Some((Some(2.0), None)),
            restates_danger: true,
            if_none: "No storm is dangerous.",
            wording: amount("warning, notice, notice time", "sudden", &[Length]).none_up_to(0.5).good(),
            ..USUAL
        };
    }
    flags {
        /// Whether it had any lightning.
        HasLightning(has_lightning) = |storm| storm.lightning_ticks > 0.0, Declaration {
            names: ["hasLightning", "With lightning", ""],
            channel: Channel::Lightning,
            starter: Some((Some(0.35), None)),
            wording: flag("lightning, thunder, thunderstorm, thunderstorms", ""),
            ..USUAL
        };
        /// Whether the health of a player outside reached 0.
        Lethal(lethal) = |storm| storm.health <= 0.0, Declaration {
            names: ["lethal", "Lethal outside", ""],
            channel: Channel::Health,
            is_alarming: true,
            wording: flag(
                "deadly, fatal, kill, kills, killer, kill the player, kills the player, player dies",
                "safe, harmless, survivable, nonlethal, safe outside, player survives",
            ),
            ..USUAL
        };
        /// Whether it was still alive when it was stopped, at tick 2,000.
        Endless(endless) = |storm| storm.is_endless, Declaration {
            names: ["endless", "Endless", ""],
            starter: Some((None, Some(0.001))),
            is_alarming: true,
            wording: flag("never ends, never ending, neverending, unending, infinite", "finite"),
            ..USUAL
        };
        /// Whether a player outside ever had to shelter, with comfort heading for zero.
        #[serde(default)]
        Dangerous(dangerous) = |storm| storm.notice_ticks.is_some(), Declaration {
            names: ["dangerous", "Dangerous", ""],
            since: 2,
            channel: Channel::Comfort,
            wording: flag("danger, needs shelter, need shelter", ""),
            ..USUAL
        };
    }
}
