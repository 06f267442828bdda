//! The snow line over the island, in words.

use crate::notation::{figure, tidy};
use crate::plan::Appearance;
use crate::scale::round_step;
use crate::terrain::Moment;
use crate::tuning::Altitudes;

/// Less snow than this is not worth a word, where 5 is the heaviest.
const LEAST_FALL: f64 = 0.1;
/// Nor is less than this share of the deepest, which hides none of the ground.
const LEAST_DEPTH: f64 = 0.015;

/// Such as "Snow falls above 950 m and lies above 1,200 m." It falls where there is more of it than of rain.
pub fn snow_line_text(moment: &Moment, altitudes: &Altitudes) -> String {
    let step = round_step(altitudes.rise.max(1.0) / 40.0);
    let place = |excess: fn(&Appearance) -> f64| {
        let share = moment.lowest_with(excess)?;
        let line = tidy((altitudes.at(share) / step).round() * step);
        Some(if share == 0.0 {
            "everywhere".to_owned()
        } else {
            format!("above {}", figure(line, &altitudes.unit))
        })
    };
    let falls = place(|seen| seen.snow - seen.rain.max(LEAST_FALL));
    match (falls, place(|seen| seen.lying_snow - LEAST_DEPTH)) {
        (None, None) => "There is no snow now.".to_owned(),
        (Some(falls), None) => format!("Snow falls {falls}."),
        (None, Some(lies)) => format!("Snow lies {lies}."),
        (Some(falls), Some(lies)) if falls == lies => format!("Snow falls and lies {lies}."),
        (Some(falls), Some(lies)) => format!("Snow falls {falls} and lies {lies}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_where_snow_takes_over_from_rain() {
        let altitudes = Altitudes { name: "Altitude".into(), unit: "m".into(), shore: 100.0, rise: 800.0 };
        let mut moment = Moment::default();
        assert_eq!(snow_line_text(&moment, &altitudes), "There is no snow now.");
        for (height, seen) in moment.layers.iter_mut().enumerate() {
            (seen.rain, seen.snow) = if height < 3 { (3.0, 0.0) } else { (0.0, 2.0) };
        }
        assert_eq!(snow_line_text(&moment, &altitudes), "Snow falls above 360 m.");
        moment.layers.iter_mut().for_each(|seen| seen.lying_snow = 0.5);
        assert_eq!(snow_line_text(&moment, &altitudes), "Snow falls above 360 m and lies everywhere.");
    }
}
