//! A bolt's parameters. Lengths are shares of the bolt's own, so one tuning suits any scale.

use glam::Vec3;

use crate::param::{List, Number, parameters};

/// The most conduits.
pub const MAX_CONDUITS: usize = 12;

const SHARE: Number = Number::slider(0.0, 1.0, 0.01);
const ACROSS: Number = Number::slider(-8.0, 8.0, 0.05).limits(-10_000.0, 10_000.0).unit("m");
const UP: Number = Number::slider(0.0, 10.0, 0.05).limits(-10_000.0, 10_000.0).unit("m");
const OFFSET: Number = Number::slider(0.0, 2.0, 0.01).limits(0.0, 10.0).unit("× a step");
const SECONDS: Number = Number::slider(0.0, 2.0, 0.01).limits(0.0, 60.0).unit("s");

parameters! {
    /// A bolt.
    pub struct Settings {
        /// The eight controls that decide most of a bolt's character.
        #[param("shape", "Shape")]
        pub shape: Shape = Shape::default(),
        /// The finer zigzag, how branches split, and how many there may be.
        #[param("detail", "Detail")]
        pub detail: Detail = Detail::default(),
        /// Each branch waits, grows, holds and fades, and its nodes sway all the while.
        #[param("motion", "Motion")]
        pub motion: Motion = Motion::default(),
        /// Where the bolt starts.
        #[param("source", "Source")]
        pub source: Point = Point { x: -1.0, y: 10.0, z: 0.0 },
        /// Where the main branch ends.
        #[param("target", "Target")]
        pub target: Point = Point { x: 1.0, y: 0.0, z: 0.0 },
        /// Further things to hit. Each branch that breaks off takes the next, which makes chain lightning.
        #[param("conduits", "Conduits", List { most: MAX_CONDUITS, required: &["x", "y"], item: () })]
        pub conduits: Vec<Point> = Vec::new(),
    }

    /// What a bolt looks like.
    pub struct Shape {
        /// How far each branch node strays from the straight way.
        #[param("jaggedness", "Jaggedness", OFFSET)]
        pub jaggedness: f64 = 0.95,
        /// The steps that the main branch takes. Shorter branches take fewer.
        #[param("branchNodes", "Branch nodes", Number::slider(2.0, 40.0, 1.0).limits(1.0, 64.0))]
        pub branch_nodes: u32 = 18,
        /// One branch node in this many sends off a branch. Lower is bushier.
        #[param("breakOffOdds", "Break off 1 in", Number::slider(1.0, 20.0, 1.0).limits(1.0, 1000.0))]
        pub break_off_odds: u32 = 4,
        /// How many generations of branches may follow the main one.
        #[param("depth", "Depth", Number::slider(0.0, 5.0, 1.0).limits(0.0, 8.0))]
        pub depth: u32 = 3,
        /// A branch's length beside its parent's.
        #[param("branchLength", "Branch length", Number::slider(0.1, 0.9, 0.01).limits(0.0, 1.0).unit("× the parent"))]
        pub branch_length: f64 = 0.42,
        /// How far a branch turns from its parent's way.
        #[param("angleDegrees", "Branch angle", Number::slider(0.0, 90.0, 1.0).limits(0.0, 180.0).unit("degrees"))]
        pub angle_degrees: f64 = 36.0,
        /// The main branch's width, as a percentage of its length.
        #[param("widthPercent", "Width", Number::slider(0.1, 2.0, 0.05).limits(0.01, 5.0).unit("% of length"))]
        pub width_percent: f64 = 0.6,
        /// The colour of the glow: 0 is red, 120 green and 240 blue.
        #[param("hueDegrees", "Hue", Number::slider(0.0, 360.0, 1.0).unit("degrees"))]
        pub hue_degrees: f64 = 232.0,
    }

    /// What few bolts need changed.
    pub struct Detail {
        /// The finer nodes between each two branch nodes.
        #[param("strandNodes", "Strand nodes", Number::slider(0.0, 8.0, 1.0))]
        pub strand_nodes: u32 = 4,
        /// How far each of those strays.
        #[param("crackle", "Crackle", OFFSET)]
        pub crackle: f64 = 1.15,
        /// The share of break-offs that fork into a mirrored pair.
        #[param("forkChance", "Fork chance", SHARE.article())]
        pub fork_chance: f64 = 0.5,
        /// How far luck moves each branch's angle.
        #[param("angleSpreadDegrees", "Angle spread", Number::slider(0.0, 60.0, 1.0).limits(0.0, 180.0).unit("± degrees"))]
        pub angle_spread_degrees: f64 = 16.0,
        /// A branch's width and brightness beside its parent's.
        #[param("thinning", "Thinning", Number::slider(0.1, 1.0, 0.01).unit("× the parent"))]
        pub thinning: f64 = 0.55,
        /// The deepest generation that reaches for conduits. Deeper ones are only tendrils.
        #[param("conduitDepth", "Conduit depth", Number::slider(0.0, 4.0, 1.0).limits(0.0, 8.0).article())]
        pub conduit_depth: u32 = 2,
        /// Memory for this many branches is set aside once. The finest twigs go without.
        #[param("maxBranches", "Branch budget", Number::slider(1.0, 128.0, 1.0).limits(1.0, 256.0))]
        pub max_branches: u32 = 64,
    }

    /// A bolt's life.
    pub struct Motion {
        /// The time that the main branch takes to reach its target.
        #[param("growSeconds", "Grow", SECONDS)]
        pub grow_seconds: f64 = 0.12,
        /// How long it then stays at full brightness. Tendrils let go sooner.
        #[param("holdSeconds", "Hold", SECONDS)]
        pub hold_seconds: f64 = 0.45,
        /// The time that a branch takes to die away.
        #[param("fadeSeconds", "Fade", SECONDS)]
        pub fade_seconds: f64 = 0.5,
        /// How often each branch node swings to and fro.
        #[param("swayHertz", "Sway rate", Number::slider(0.0, 12.0, 0.1).limits(0.0, 100.0).unit("Hz"))]
        pub sway_hertz: f64 = 3.0,
        /// How far it swings, as a percentage of its branch's length.
        #[param("swayPercent", "Sway distance", Number::slider(0.0, 5.0, 0.05).limits(0.0, 50.0).unit("% of length"))]
        pub sway_percent: f64 = 0.2,
    }

    /// A place in the bolt's own space.
    pub struct Point {
        /// To the right.
        #[param("x", "X", ACROSS)]
        pub x: f64 = 0.0,
        /// Up.
        #[param("y", "Y", UP)]
        pub y: f64 = 0.0,
        /// Toward the viewer.
        #[param("z", "Z", ACROSS)]
        pub z: f64 = 0.0,
    }
}

impl Shape {
    /// The glow's colour, in sRGB from 0 to 1.
    pub fn glow(&self) -> Vec3 {
        let part = |peak: f64| {
            let away = ((self.hue_degrees - peak + 540.0) % 360.0 - 180.0).abs();
            0.42 + 0.58 * (2.0 - away / 60.0).clamp(0.0, 1.0) as f32
        };
        Vec3::new(part(0.0), part(120.0), part(240.0))
    }
}

impl From<&Point> for Vec3 {
    fn from(point: &Point) -> Self {
        Self::new(point.x as f32, point.y as f32, point.z as f32)
    }
}
