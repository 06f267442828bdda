//! From the values of channels to what the eye sees: how hard it rains or snows, what lies, and how far one can see.

use super::{Backdrop, Channel, DriverValues, Levels, Look, Mode, OwnRow, Plan, Roster, Source, driver};

/// The article's heaviest rain. Whatever falls is measured on this scale.
const HEAVIEST: f64 = 5.0;

/// The least and the most that something can be.
type Reach = (f64, f64);

/// What the weather looks like at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    /// How hard it rains, where 5 is a downpour.
    pub rain: f64,
    /// How hard it snows, on the scale of the rain.
    pub snow: f64,
    /// How thickly sand blows, on the scale of the rain.
    pub sand: f64,
    /// How deep snow lies, from 0 to 1 at the channel's most.
    pub lying_snow: f64,
    /// How deep sand lies, from 0 to 1 at the channel's most.
    pub lying_sand: f64,
    /// How much of the sight of a clear calm is lost, from 0 to 1.
    pub haze: f64,
}

impl From<[f64; 6]> for Appearance {
    fn from([rain, snow, sand, lying_snow, lying_sand, haze]: [f64; 6]) -> Self {
        Self { rain, snow, sand, lying_snow, lying_sand, haze }
    }
}

impl From<Appearance> for [f64; 6] {
    fn from(Appearance { rain, snow, sand, lying_snow, lying_sand, haze }: Appearance) -> Self {
        [rain, snow, sand, lying_snow, lying_sand, haze]
    }
}

/// Turns one channel's value into a share of the furthest that it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Gauge {
    channel: Channel,
    zero: f64,
    full: f64,
}

impl Gauge {
    fn share(&self, value: f64) -> f64 {
        if self.full == self.zero { 0.0 } else { (value - self.zero) / (self.full - self.zero) }
    }
}

/// A [`Look`] with its channels looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauges {
    /// In the order of an [`Appearance`].
    parts: [Option<Gauge>; 6],
    wind_from: Option<Gauge>,
    /// Whether the snow is that part of the rain which the day's cold freezes.
    is_snow_of_rain: bool,
    roster: Roster,
}

impl Gauges {
    /// A part whose channel the plan lacks is not played.
    pub fn new(look: &Look, plan: &Plan) -> Self {
        let reaches = reaches(plan);
        let measured = |key: &str| {
            let channel = plan.channel(key)?;
            Some((channel, channel.slot(&plan.roster)?))
        };
        let amount = |key: &String| {
            let (channel, slot) = measured(key)?;
            Some(Gauge { channel, zero: reaches[slot].0.max(0.0), full: reaches[slot].1.max(0.0) })
        };
        // Visibility falls in a storm, and dust rises.
        let sight = measured(&look.sight).map(|(channel, slot)| {
            let (calm, (least, most)) = (clear_noon(plan)[slot], reaches[slot]);
            Gauge { channel, zero: calm, full: if calm - least > most - calm { least } else { most } }
        });
        let [rain, snow, sand, lying_snow, lying_sand] =
            [&look.rain, &look.snow, &look.sand, &look.lying_snow, &look.lying_sand].map(amount);
        let row = |key: &str| plan.own.iter().find(|row| row.key.is(key));
        let reads_rain = |snow: &OwnRow| snow.terms.iter().all(|term| term.reads(&look.rain));
        Self {
            parts: [rain, snow, sand, lying_snow, lying_sand, sight],
            wind_from: row(&look.wind_from).map(|row| Gauge {
                channel: Channel::Own(row.key),
                zero: row.min,
                full: row.max,
            }),
            is_snow_of_rain: plan.day.is_used && row(&look.snow).is_some_and(reads_rain),
            roster: plan.roster.clone(),
        }
    }

    /// The appearance of the weather whose channels have these values.
    pub fn read(&self, value: impl Fn(Channel, &Roster) -> f64) -> Appearance {
        let share = |gauge: &Option<Gauge>| {
            gauge.as_ref().map_or(0.0, |gauge| gauge.share(value(gauge.channel, &self.roster)).max(0.0))
        };
        let [rain, snow, sand, lying_snow, lying_sand, haze] = self.parts.each_ref().map(share);
        Appearance {
            rain: HEAVIEST * if self.is_snow_of_rain { (rain - snow).max(0.0) } else { rain },
            snow: HEAVIEST * snow,
            sand: HEAVIEST * sand,
            lying_snow: lying_snow.min(1.0),
            lying_sand: lying_sand.min(1.0),
            haze: haze.min(1.0),
        }
    }

    /// Where the wind comes from, in turns clockwise from north, if a channel says.
    pub fn wind_turns(&self, value: impl Fn(Channel) -> f64) -> Option<f64> {
        self.wind_from.map(|gauge| gauge.share(value(gauge.channel)))
    }
}

/// Every channel with no storm and no fair weather. No kind's typical hour and no place has a say in it.
fn clear_noon(plan: &Plan) -> Levels {
    let mut drivers = DriverValues::default();
    drivers[driver::HOUR] = 12.0;
    drivers[driver::YEAR] = plan.schedule.start_year;
    drivers[driver::OWN..].copy_from_slice(&plan.day.levels_in(None));
    let mut clear = plan.clone();
    clear.day.fair.clear();
    Backdrop::with_calm_row(&clear, drivers).1
}

/// How far the channel in each slot goes. Its limits are often far wider than its curves, so one that follows curves
/// is measured by them.
fn reaches(plan: &Plan) -> Vec<Reach> {
    let mut reaches: Vec<Reach> = Channel::WEATHER.map(|channel| (0.0, channel.usual_most())).into();
    for row in &plan.own {
        let mut sum = (0.0, 0.0);
        for term in &row.terms {
            // Tunings without a day are measured by their curves alone, which their areas' weather depends on.
            let times = match term.times.filter(|_| plan.day.is_used) {
                None => (1.0, 1.0),
                Some(Source::Channel(slot)) => reaches[slot],
                Some(Source::Driver(index)) => driver_reach(plan, index),
            };
            let products = term.curve.points().iter().map(|point| [point.y * times.0, point.y * times.1]);
            let (least, most) = extremes(products.flatten());
            sum = (sum.0 + least, sum.1 + most);
        }
        let within = |end: f64| end.clamp(row.min, row.max);
        reaches.push(if row.mode == Mode::Store {
            (row.min, row.max)
        } else {
            (within(sum.0), within(sum.1))
        });
    }
    reaches
}

/// How far a driver goes, in all places.
fn driver_reach(plan: &Plan, index: usize) -> Reach {
    let Some(own) = index.checked_sub(driver::OWN) else {
        return (0.0, if index == driver::HOUR { 24.0 } else { 1.0 });
    };
    let places = plan.schedule.places.iter().map(|place| Some(&**place)).chain([None]);
    let drift = plan.day.drivers[own].drift;
    let levels = places.map(|place| plan.day.levels_in(place)[own]);
    extremes(levels.flat_map(|level| [level - drift, level + drift]))
}

fn extremes(values: impl Iterator<Item = f64>) -> Reach {
    values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)))
}
