//! The moments that the buttons of the Island's player lead to.

use crate::terrain::Playback;

const HOURS: [(&str, f64); 4] = [("Dawn", 6.0), ("Noon", 12.0), ("Dusk", 18.0), ("Midnight", 0.0)];

/// Something that happens once, or again and again.
#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    /// What its button says.
    pub name: &'static str,
    /// In order, and at least one.
    times: Vec<f64>,
}

impl Landmark {
    /// Those that a storm or a session has.
    pub fn all(playback: &Playback) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |name, times: Vec<f64>| all.extend((!times.is_empty()).then_some(Self { name, times }));
        match playback {
            Playback::Storm(playback) => {
                add("Start", vec![0.0]);
                add("Peak", vec![playback.peak_seconds()]);
                let (seconds, sea) = playback.worst();
                add("Worst flood", Vec::from_iter((sea != 0.0).then_some(seconds)));
                add("End", vec![60.0 * playback.storm.summary().duration_minutes]);
            }
            Playback::World(world) => {
                let session = world.session();
                HOURS.into_iter().for_each(|(name, hour)| add(name, world.times_of_hour(hour)));
                add("Next storm", session.peaks.clone());
                add("Worst flood", Vec::from_iter((session.worst.1 > 0.0).then_some(session.worst.0)));
            }
        }
        all
    }

    /// When it next happens after a time or, if it never does, when it first did.
    pub fn after(&self, seconds: f64) -> f64 {
        *self.times.get(self.times.partition_point(|&time| time <= seconds)).unwrap_or(&self.times[0])
    }

    /// Whether it happens at a time.
    pub fn is_at(&self, seconds: f64) -> bool {
        self.times.get(self.times.partition_point(|&time| time < seconds)) == Some(&seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::{open_world, world_playback};

    #[test]
    fn each_press_leads_to_the_next_dawn_and_after_the_last_to_the_first() {
        let dawn = &Landmark::all(&world_playback(&open_world(), "valley"))[0];
        // The day has 48 minutes, and play begins at 8:00.
        let first = 44.0 * 60.0;
        assert_eq!(
            [0.0, first, 8.0 * 3600.0].map(|now| dawn.after(now)),
            [first, first + 48.0 * 60.0, first]
        );
        assert!(dawn.is_at(first) && !dawn.is_at(first + 1.0));
    }

    #[test]
    fn what_a_session_lacks_has_no_button() {
        let mut tuning = open_world();
        tuning.set("timeline.hours", 0.4).unwrap();
        tuning.set("schedule.openingCalmMinutes", 30.0).unwrap();
        let names: Vec<_> =
            Landmark::all(&world_playback(&tuning, "")).iter().map(|mark| mark.name).collect();
        assert_eq!(names, ["Noon", "Dusk"]);
    }
}
