//! The planet's parameters.

use crate::curve::Curve;
use crate::param::{CurveRule, Number, parameters};

const CELSIUS: Number = Number::slider(-40.0, 40.0, 0.5).limits(-150.0, 150.0).unit("°C");
const SPEED: Number = Number::slider(0.0, 20.0, 0.1).limits(0.0, 100.0).unit("m/s");
const BELT_EDGE: Number = Number::slider(10.0, 80.0, 1.0).limits(1.0, 89.0).unit("°");

const fn kilometres(low: f64, high: f64) -> Number {
    Number::slider(low, high, 50.0).limits(50.0, 100_000.0).unit("km")
}

const fn metres(high: f64) -> Number {
    Number::slider(0.0, high, 50.0).limits(0.0, 20_000.0).unit("m")
}

parameters! {
    /// The planet.
    pub struct Settings {
        /// Cells along each edge of the six cube faces. Twice as many take four times the time and memory.
        #[param("gridSize", "Grid", Number::slider(32.0, 512.0, 16.0).limits(8.0, 512.0).unit("cells"))]
        pub grid_size: u32 = 256,
        /// The planet's radius; Earth's is 6,371 km. A larger planet has room for more continents.
        #[param("radiusKm", "Radius", Number::slider(2000.0, 12_000.0, 1.0).limits(100.0, 50_000.0).unit("km"))]
        pub radius_km: f64 = 6371.0,
        /// Noise makes the continents, and its ridges the mountain ranges.
        #[param("land", "Land")]
        pub land: Land = Land::default(),
        /// Warmth follows latitude and falls with height.
        #[param("temperature", "Temperature")]
        pub temperature: Temperature = Temperature::default(),
        /// The sea's moisture is lifted all at once, then blown along in steps. Each step drops a part
        /// of it, and most where it is cold, so mountains wring out the air and leave a desert behind.
        #[param("rain", "Rain")]
        pub rain: Rain = Rain::default(),
        /// Three belts in each hemisphere: trade winds, westerlies and polar easterlies.
        #[param("wind", "Prevailing wind")]
        pub wind: Wind = Wind::default(),
        /// A wind that never varies paints the rain in streaks. Eddies that change each step hide them.
        #[param("windNoise", "Wind noise")]
        pub wind_noise: WindNoise = WindNoise::default(),
    }

    /// The continents.
    pub struct Land {
        /// How much of the planet is land; Earth has 0.29. At 0 it is all ocean, and at 1 it has no sea.
        #[param("share", "Land share", Number::slider(0.0, 1.0, 0.01))]
        pub share: f64 = 0.3,
        /// The rough width of a continent. Small values make a world of islands.
        #[param("continentKm", "Continent size", kilometres(1000.0, 15_000.0))]
        pub continent_km: f64 = 5500.0,
        /// How ragged the coasts are: the strength of each finer layer of noise against the one before.
        #[param("roughness", "Roughness", Number::slider(0.3, 0.7, 0.01).limits(0.0, 1.0))]
        pub roughness: f64 = 0.52,
        /// How many layers of noise shape the land, each half as wide as the one before.
        #[param("layers", "Detail", Number::slider(1.0, 10.0, 1.0).unit("layers"))]
        pub layers: u32 = 7,
        /// How far the continents are bent, which draws out peninsulas and gulfs.
        #[param("warp", "Warp", Number::slider(0.0, 1.0, 0.01).limits(0.0, 3.0))]
        pub warp: f64 = 0.35,
        /// How high the land rises far from the coast, before mountains.
        #[param("uplandMetres", "Uplands", metres(3000.0))]
        pub upland_metres: f64 = 700.0,
        /// How far the highest ranges rise above that. Higher summits are colder and cast longer rain shadows.
        #[param("mountainMetres", "Mountains", metres(9000.0))]
        pub mountain_metres: f64 = 5500.0,
        /// The rough distance from one mountain range to the next.
        #[param("rangeKm", "Range spacing", kilometres(1000.0, 12_000.0))]
        pub range_km: f64 = 4500.0,
        /// How deep the open ocean is. It shows on the height map and leaves the climate alone.
        #[param("oceanMetres", "Ocean depth", metres(9000.0))]
        pub ocean_metres: f64 = 5500.0,
    }

    /// The mean temperature of the year.
    pub struct Temperature {
        /// The temperature at sea level, from the equator to either pole. Earth's falls to freezing near 60°.
        #[param("byLatitude", "By latitude", CurveRule {
            x_label: "Latitude",
            x: Number::slider(0.0, 90.0, 1.0).unit("°"),
            y_label: "Temperature",
            y: CELSIUS,
        })]
        pub by_latitude: Curve =
            Curve::through(&[(0.0, 27.0), (15.0, 26.0), (30.0, 20.5), (60.0, 0.0), (90.0, -25.0)]),
        /// How much colder each kilometre of height is. Rain shadows come from this alone.
        #[param("lapseRate", "Lapse rate", Number::slider(0.0, 12.0, 0.1).limits(0.0, 30.0).unit("°C per km").article())]
        pub lapse_rate: f64 = 6.5,
        /// The most that a spot is warmer or colder than its latitude and height say.
        #[param("noise", "Noise", Number::slider(0.0, 10.0, 0.1).limits(0.0, 50.0).unit("± °C"))]
        pub noise: f64 = 4.0,
        /// The rough width of a warm or cold patch.
        #[param("noiseKm", "Noise size", kilometres(500.0, 8000.0))]
        pub noise_km: f64 = 3000.0,
    }

    /// Evaporation and rain.
    pub struct Rain {
        /// The water that the sea gives up in a year, by its temperature. Land gives none.
        #[param("evaporation", "Evaporation", CurveRule {
            x_label: "Temperature",
            x: CELSIUS,
            y_label: "Evaporation",
            y: Number::slider(0.0, 3000.0, 10.0).limits(0.0, 20_000.0).unit("mm"),
        })]
        pub evaporation: Curve = Curve::through(&[(-20.0, 20.0), (0.0, 400.0), (15.0, 1100.0), (30.0, 2100.0)]),
        /// The part of the air's moisture that falls in each step, by the temperature below it.
        #[param("fraction", "Rain fraction", CurveRule {
            x_label: "Temperature",
            x: CELSIUS,
            y_label: "Fraction",
            y: Number::slider(0.0, 1.0, 0.01),
        })]
        pub fraction: Curve = Curve::through(&[(-25.0, 0.55), (-10.0, 0.4), (4.0, 0.14), (22.0, 0.1)]),
        /// How many times moisture moves and rains. With too few, much of it never falls.
        #[param("steps", "Steps", Number::slider(1.0, 100.0, 1.0).limits(1.0, 200.0).article())]
        pub steps: u32 = 25,
        /// How long the wind blows in each step. Long steps carry rain far inland, but can jump a mountain.
        #[param("stepHours", "Step", Number::slider(1.0, 36.0, 0.5).limits(0.0, 240.0).unit("h"))]
        pub step_hours: f64 = 14.0,
        /// How far moisture piles up where belts of wind meet and thins where they part. It makes the wet
        /// equator and the desert belts. At 0 moisture is only carried by the wind.
        #[param("convergence", "Convergence", Number::slider(0.0, 1.0, 0.01))]
        pub convergence: f64 = 0.6,
    }

    /// The prevailing wind.
    pub struct Wind {
        /// The greatest speed of the trade winds, which blow from the east and toward the equator.
        #[param("trades", "Trade winds", SPEED)]
        pub trades: f64 = 7.0,
        /// The greatest speed of the westerlies, which blow from the west and toward the pole.
        #[param("westerlies", "Westerlies", SPEED)]
        pub westerlies: f64 = 9.0,
        /// The greatest speed of the polar winds, which blow from the east and away from the pole.
        #[param("polar", "Polar easterlies", SPEED)]
        pub polar: f64 = 5.0,
        /// The latitude where the trade winds give way to the westerlies. Deserts gather here.
        #[param("tradesEdge", "Trades end", BELT_EDGE.at_most("polarEdge"))]
        pub trades_edge: f64 = 30.0,
        /// The latitude where the westerlies give way to the polar winds.
        #[param("polarEdge", "Westerlies end", BELT_EDGE)]
        pub polar_edge: f64 = 60.0,
        /// How far each belt turns from due east or west, toward the equator or the pole.
        #[param("turn", "Turn", Number::slider(0.0, 45.0, 1.0).limits(0.0, 90.0).unit("°"))]
        pub turn: f64 = 15.0,
        /// How far the belts wander north and south on their way round the planet.
        #[param("meander", "Meander", Number::slider(0.0, 15.0, 0.5).limits(0.0, 30.0).unit("± °"))]
        pub meander: f64 = 8.0,
    }

    /// The eddies on the prevailing wind.
    pub struct WindNoise {
        /// Switch it off to see the streaks that a steady wind leaves in the rain.
        #[param("enabled", "Wind noise")]
        pub enabled: bool = true,
        /// How many patterns of eddies take turns. Five look much like a new one at every step.
        #[param("fields", "Fields", Number::slider(1.0, 8.0, 1.0).article())]
        pub fields: u32 = 5,
        /// The rough width of an eddy.
        #[param("sizeKm", "Eddy size", kilometres(200.0, 5000.0))]
        pub size_km: f64 = 1500.0,
        /// The usual speed of an eddy where it is cold. Much rain falls there, so blur would show.
        #[param("coldSpeed", "Speed in the cold", SPEED)]
        pub cold_speed: f64 = 2.0,
        /// The usual speed of an eddy where it is warm.
        #[param("warmSpeed", "Speed in the warm", SPEED)]
        pub warm_speed: f64 = 4.0,
        /// At this temperature and below, eddies have their cold speed.
        #[param("coldBelow", "Cold below", CELSIUS.at_most("warmAbove"))]
        pub cold_below: f64 = -10.0,
        /// At this temperature and above, eddies have their warm speed.
        #[param("warmAbove", "Warm above", CELSIUS)]
        pub warm_above: f64 = 25.0,
    }
}
