//! Where on the planet an area lies, which its name tells, and so whose fronts it shares.

use super::{Area, MAX_CONTINENTS, Settings};

/// Places share their fronts up to this far apart, in degrees of a great circle.
const FRONT_REACH_DEGREES: f32 = 25.0;

/// A position to the nearest degree, such as `12°N 40°W`.
pub fn position_label(latitude: f32, longitude: f32) -> String {
    let (north, east) = (latitude.round() as i32, longitude.round() as i32);
    let pole = if north < 0 { 'S' } else { 'N' };
    let side = if east < 0 { 'W' } else { 'E' };
    format!("{}°{pole} {}°{side}", north.abs(), east.abs())
}

impl Area {
    /// Its latitude and longitude, if its name holds a [`position_label`].
    pub fn position(&self) -> Option<(f32, f32)> {
        let degrees = |positive: &str, negative: &str| {
            self.name.split(' ').find_map(|word| {
                let (number, side) = word.split_once('°')?;
                let sign = (side == positive).then_some(1.0).or((side == negative).then_some(-1.0))?;
                Some(sign * f32::from(number.parse::<u8>().ok()?))
            })
        };
        degrees("N", "S").zip(degrees("E", "W"))
    }
}

impl Settings {
    /// The continent for a new area: that of a near one, or else one that is free. With none free, it is
    /// that of the nearest.
    pub fn continent_at(&self, position: (f32, f32)) -> u32 {
        let distances = self
            .areas
            .iter()
            .filter_map(|area| Some((degrees_apart(area.position()?, position), area.continent)));
        let nearest = distances.min_by(|left, right| left.0.total_cmp(&right.0));
        let free = (1..=MAX_CONTINENTS).find(|&free| self.areas.iter().all(|area| area.continent != free));
        match (nearest, free) {
            (Some((distance, continent)), _) if distance <= FRONT_REACH_DEGREES => continent,
            (_, Some(continent)) | (Some((_, continent)), None) => continent,
            (None, None) => MAX_CONTINENTS,
        }
    }
}

fn degrees_apart(one: (f32, f32), other: (f32, f32)) -> f32 {
    let [(one_sin, one_cos), (other_sin, other_cos), (_, turn_cos)] =
        [one.0, other.0, one.1 - other.1].map(|degrees| libm::sincosf(degrees.to_radians()));
    libm::acosf((one_sin * other_sin + one_cos * other_cos * turn_cos).clamp(-1.0, 1.0)).to_degrees()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_has_no_negative_zero_and_reads_back() {
        assert_eq!(position_label(-0.3, -0.4), "0°N 0°E");
        let area = Area { name: format!("Ice {} 2", position_label(-71.6, 179.8)), ..Area::default() };
        assert_eq!((area.position(), Area::default().position()), (Some((-72.0, 180.0)), None));
    }
}
