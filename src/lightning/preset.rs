//! Bolts to start from.

use super::{Point, Settings};

/// A ready-made bolt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// From cloud to ground. These are the defaults.
    SkyStrike,
    /// From a caster through a group of enemies.
    Chain,
    /// A restless arc between two hands.
    Arc,
}

impl Preset {
    /// In the order of the page.
    pub const ALL: [Self; 3] = [Self::SkyStrike, Self::Chain, Self::Arc];

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::SkyStrike => "Sky strike",
            Self::Chain => "Chain",
            Self::Arc => "Arc between two hands",
        }
    }

    /// Its whole section of the tuning.
    pub fn settings(self) -> Settings {
        let at = |x, y| Point { x, y, z: 0.0 };
        let mut settings = Settings::default();
        let Settings { shape, detail, motion, source, target, conduits } = &mut settings;
        match self {
            Self::SkyStrike => {}
            Self::Chain => {
                (*source, *target) = (at(-6.5, 4.5), at(6.5, 5.5));
                *conduits = vec![at(-1.0, 8.5), at(1.0, 1.5), at(4.0, 9.0), at(5.5, 2.0)];
                (shape.jaggedness, shape.branch_length, shape.depth) = (0.6, 0.2, 2);
                (shape.width_percent, shape.hue_degrees, detail.thinning) = (0.5, 190.0, 0.6);
                (motion.grow_seconds, motion.hold_seconds, motion.sway_percent) = (0.3, 0.8, 0.6);
            }
            Self::Arc => {
                (*source, *target) = (at(-4.5, 5.0), at(4.5, 5.0));
                (shape.jaggedness, shape.branch_nodes, shape.break_off_odds) = (0.9, 11, 3);
                (shape.depth, shape.branch_length, shape.angle_degrees) = (2, 0.25, 50.0);
                (shape.width_percent, shape.hue_degrees, detail.strand_nodes) = (1.0, 282.0, 6);
                (motion.hold_seconds, motion.fade_seconds) = (2.0, 0.2);
                (motion.sway_hertz, motion.sway_percent) = (2.5, 3.0);
            }
        }
        settings
    }
}
