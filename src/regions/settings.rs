//! The areas and the rules of their weather. Temperatures are in °F, as in the source.

use crate::curve::Curve;
use crate::param::{CurveRule, Key, List, Number, Text, parameters};

/// The most areas in a tuning.
pub const MAX_AREAS: usize = 64;
/// The most characters in an area's name.
pub const LONGEST_AREA_NAME: usize = 60;
/// The most continents.
pub const MAX_CONTINENTS: u32 = 16;

const FAHRENHEIT: Number = Number::slider(-40.0, 120.0, 1.0).limits(-200.0, 300.0).unit("°F");
const DROP: Number = Number::slider(0.0, 30.0, 0.5).limits(0.0, 100.0).unit("°F").article();
const SWING: Number = Number::slider(0.0, 60.0, 1.0).limits(0.0, 200.0);
const COUNTER: Number = Number::slider(0.0, 59.0, 1.0).unit("of 60").article();
const FOG_MINUTES: Number = Number::slider(0.0, 60.0, 1.0).limits(0.0, 1440.0).unit("min").article();

parameters! {
    /// The areas and their weather.
    pub struct Settings {
        /// Each area has a temperature and a sky of its own, month by month. Its storms come from one of the Timeline's
        /// places, or from none.
        #[param("areas", "Areas", List { most: MAX_AREAS, required: &["name"], item: () })]
        pub areas: Vec<Area> = vec![
            Area::new("Lakeshore", 200.0, [58.0, 60.0, 15.0]),
            Area::new("Desert", 30.0, [92.0, 12.0, 8.0]),
            Area::new("Temperate", 100.0, [62.0, 55.0, 10.0]),
        ],
        /// Each continent has one front at a time. Its areas take it at moments of their own, and each
        /// time move part of the way toward their base weather plus the front's push.
        #[param("fronts", "Fronts")]
        pub fronts: Fronts = Fronts::default(),
        /// The month shifts the daily high that an area is drawn toward. Which storms come is up to the Timeline's seasons.
        #[param("seasons", "Warmth by month")]
        pub seasons: Seasons = Seasons::default(),
        /// It is warmest in mid-afternoon. The drier the air, the faster it cools on either side.
        #[param("day", "Time of day")]
        pub day: Day = Day::default(),
        /// The sky moves up and down seven conditions, from clear to downpour, and upward when it is humid.
        #[param("sky", "Sky")]
        pub sky: Sky = Sky::default(),
        /// Fog forms when a front finds damp air far below the day's high.
        #[param("fog", "Fog")]
        pub fog: Fog = Fog::default(),
        /// How long the areas' days and months last in minutes of play. Their year has twelve months, and runs apart from
        /// the Timeline's seasons.
        #[param("calendar", "The areas' calendar")]
        pub calendar: Calendar = Calendar::default(),
    }

    /// A part of the world with a climate of its own.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Area {
        /// What your game calls it.
        #[param("name", "Name", Text { longest: LONGEST_AREA_NAME })]
        pub name: String = "New area".to_owned(),
        /// Areas on the same continent get the same fronts.
        #[param("continent", "Continent", Number::slider(1.0, 6.0, 1.0).limits(1.0, MAX_CONTINENTS as f64))]
        pub continent: u32 = 1,
        /// The usual afternoon high in spring and autumn.
        #[param("baseTemperature", "Temperature", FAHRENHEIT)]
        pub base_temperature: f64 = 62.0,
        /// The usual humidity. Humid areas have more cloud and rain, and milder nights.
        #[param("baseHumidity", "Humidity", Number::slider(1.0, 100.0, 1.0).unit("%"))]
        pub base_humidity: f64 = 55.0,
        /// The usual wind, on a scale where 100 is a hurricane.
        #[param("baseWind", "Wind", Number::slider(1.0, 100.0, 1.0).limits(1.0, 500.0))]
        pub base_wind: f64 = 10.0,
        /// How strongly it feels fronts and the months, and how restless its sky is. At 0 every day is alike;
        /// 200 is as wild as Chicago.
        #[param("beta", "Wildness", Number::slider(0.0, 300.0, 5.0).limits(0.0, 1000.0).unit("%"))]
        pub beta: f64 = 100.0,
        /// Fog that never lifts, for a marsh or a haunted wood.
        #[param("alwaysFoggy", "Always foggy")]
        pub always_foggy: bool = false,
        /// Shifts its warmth by six months, so that January is summer.
        #[param("southern", "South of the equator")]
        pub southern: bool = false,
        /// Whose storms pass over it: the key of one of the Timeline's places, "*" for the Timeline in no place, or
        /// nothing for no storms.
        #[param("place", "Storms from", Key::REFERENCE)]
        #[since(2)]
        pub place: String = String::new(),
        /// What a storm brings falls as snow only while the area is freezing, and otherwise as rain. Without this, a
        /// storm of snow brings its frost along in any month.
        #[param("snowNeedsFrost", "Snow only when freezing")]
        #[since(3)]
        pub snow_needs_frost: bool = false,
    }

    /// The weather fronts.
    pub struct Fronts {
        /// The time from one front to the next.
        #[param("everyMinutes", "New front every", Number::slider(10.0, 600.0, 1.0).limits(1.0, 100_000.0).unit("min").article())]
        pub every_minutes: u32 = 111,
        /// How long an area waits, on average, between one move towards the front and the next.
        #[param("takeMinutes", "Reacts every", Number::slider(1.0, 200.0, 1.0).limits(1.0, 10_000.0).unit("min").article())]
        pub take_minutes: f64 = 45.0,
        /// The most that a front warms or cools. Mild fronts are the most common.
        #[param("temperature", "Temperature", SWING.unit("± °F"))]
        pub temperature: f64 = 20.0,
        /// The most that a front dampens or dries.
        #[param("humidity", "Humidity", SWING.unit("± %"))]
        pub humidity: f64 = 30.0,
        /// The most that a front raises or stills the wind.
        #[param("wind", "Wind", SWING.unit("±"))]
        pub wind: f64 = 20.0,
        /// How far weather may swing from its base before a front's push is weakened.
        #[param("diverge", "Eases off past", Number::slider(1.0, 60.0, 1.0).limits(0.1, 500.0).article())]
        pub diverge: f64 = 20.0,
        /// How much of the way an area moves each time it takes a front. Low values make it sluggish.
        #[param("pull", "Pull", Number::slider(0.05, 1.0, 0.01))]
        pub pull: f64 = 0.5,
    }

    /// The areas' summer and winter.
    pub struct Seasons {
        /// Each month's shift, from January at 1 to December at 12.
        #[param("byMonth", "By month", CurveRule {
            x_label: "Month",
            x: Number::slider(1.0, 12.0, 1.0),
            y_label: "Shift",
            y: Number::slider(-60.0, 60.0, 1.0).limits(-200.0, 200.0).unit("°F").article(),
        })]
        pub by_month: Curve = Curve::through(&[(1.0, -30.0), (7.0, 30.0), (12.0, -20.0)]),
        /// How much of that shift an area with a wildness of 100 feels.
        #[param("strength", "Strength", Number::slider(0.0, 1.5, 0.01).limits(0.0, 5.0).unit("×"))]
        pub strength: f64 = 0.5,
        /// How far luck scales the shift each time, up or down.
        #[param("jitter", "Jitter", Number::slider(0.0, 1.0, 0.01).unit("±").article())]
        pub jitter: f64 = 0.15,
    }

    /// The day, on a counter that runs from 0 at midnight up to 60.
    pub struct Day {
        /// When it is warmest, on a counter that runs from 0 at midnight to 60. 38 is about 3 pm.
        #[param("warmest", "Warmest at", COUNTER)]
        pub warmest: u32 = 38,
        /// How much colder perfectly dry air is for each count away from the warmest.
        #[param("cooling", "Cooling", Number::slider(0.0, 3.0, 0.05).limits(0.0, 10.0).unit("°F per count"))]
        pub cooling: f64 = 1.0,
        /// The first count of the night. 48 is about 7 pm.
        #[param("nightFrom", "Night from", COUNTER)]
        pub night_from: u32 = 48,
        /// The last count of the night. 11 ends at about 5 am.
        #[param("nightTo", "Night to", COUNTER)]
        pub night_to: u32 = 11,
        /// The least that the lack of sun cools. Each day draws its chill between this and the most.
        #[param("nightMin", "Least night chill", DROP.at_most("nightMax"))]
        pub night_min: f64 = 5.0,
        /// The most that the lack of sun cools.
        #[param("nightMax", "Most night chill", DROP)]
        pub night_max: f64 = 10.0,
    }

    /// Cloud, rain and snow.
    pub struct Sky {
        /// The chance each minute that the sky changes, for a wildness of 100.
        #[param("changeChance", "Change chance", Number::slider(0.0, 1.0, 0.005).unit("per min"))]
        pub change_chance: f64 = 0.25,
        /// The humidity that drizzle takes each minute. Light rain takes twice that, heavy rain three
        /// times and a downpour four. Rain stops once humidity is down to the area's base.
        #[param("drying", "Drying", Number::slider(0.0, 2.0, 0.01).limits(0.0, 25.0).unit("% per min").article())]
        pub drying: f64 = 0.2,
        /// Below this temperature it snows instead of raining, and no fog forms.
        #[param("freezing", "Freezing point", FAHRENHEIT.article())]
        pub freezing: f64 = 32.0,
        /// The least that light clouds cool. Each day draws its shade between this and the most.
        #[param("lightShadeMin", "Least light shade", DROP.at_most("lightShadeMax"))]
        pub light_shade_min: f64 = 2.0,
        /// The most that light clouds cool.
        #[param("lightShadeMax", "Most light shade", DROP)]
        pub light_shade_max: f64 = 4.0,
        /// The least that heavy clouds, rain or snow cool.
        #[param("heavyShadeMin", "Least heavy shade", DROP.at_most("heavyShadeMax"))]
        pub heavy_shade_min: f64 = 4.0,
        /// The most that heavy clouds, rain or snow cool.
        #[param("heavyShadeMax", "Most heavy shade", DROP)]
        pub heavy_shade_max: f64 = 6.0,
    }

    /// Fog.
    pub struct Fog {
        /// How far the temperature must be below the day's greatest high.
        #[param("drop", "Drop", Number::slider(0.0, 50.0, 1.0).limits(0.0, 200.0).unit("°F").article())]
        pub drop: f64 = 20.0,
        /// The least humidity for fog. Without it every desert night would be foggy.
        #[param("humidity", "Least humidity", Number::slider(0.0, 100.0, 1.0).unit("%"))]
        pub humidity: f64 = 50.0,
        /// The shortest fog. Each draws its length between this and the longest.
        #[param("minMinutes", "Shortest", FOG_MINUTES.at_most("maxMinutes"))]
        pub min_minutes: u32 = 10,
        /// The longest fog.
        #[param("maxMinutes", "Longest", FOG_MINUTES)]
        pub max_minutes: u32 = 25,
    }

    /// The lengths of days and months.
    pub struct Calendar {
        /// Minutes of play in a day, unless the Timeline has a day of its own. The day's warmth and darkness stretch to fit.
        #[param("dayMinutes", "Day", Number::slider(12.0, 240.0, 1.0).limits(12.0, 1440.0).unit("min").article())]
        pub day_minutes: u32 = 60,
        /// Days in a month.
        #[param("monthDays", "Month", Number::slider(1.0, 31.0, 1.0).unit("days").article())]
        pub month_days: u32 = 30,
    }
}

impl Area {
    /// The [`place`](Self::place) of an area that plays the storms of the world's own clock.
    pub const WORLD_CLOCK: &str = "*";

    fn new(name: &str, beta: f64, [base_temperature, base_humidity, base_wind]: [f64; 3]) -> Self {
        Self { name: name.to_owned(), beta, base_temperature, base_humidity, base_wind, ..Self::default() }
    }
}
