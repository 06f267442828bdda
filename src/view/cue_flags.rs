//! The cues as flags on a timeline's axis.

use crate::notation::{plain, tidy};
use crate::plan::{FileAction, FileCue};
use crate::scale::{Scale, Span, round_step};
use crate::timeline::{Episode, Timeline};
use crate::tuning::{Tuning, TuningError};

/// The strip that the flags stand in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    /// The minutes in view.
    pub minutes: Span,
}

impl Lane {
    /// The lane over some seconds.
    pub fn over((from, to): Span) -> Self {
        Self { minutes: (from / 60.0, to / 60.0) }
    }

    /// The round number of minutes that a flag moves by, which is a few pixels.
    pub fn step(self) -> f64 {
        round_step((self.minutes.1 - self.minutes.0) / 300.0).max(0.05)
    }

    /// The nearest round minute that is in view.
    pub fn snapped(self, minute: f64) -> f64 {
        let step = self.step();
        let first = (self.minutes.0 / step).ceil();
        let last = (self.minutes.1 / step + 1e-9).floor();
        tidy((minute / step).round().min(last).max(first) * step)
    }

    /// Moves the cue of an index to the nearest round minute in view.
    pub fn move_to(self, tuning: &mut Tuning, index: usize, minute: f64) -> Result<(), TuningError> {
        tuning.set(&format!("schedule.cues.{index}.minute"), self.snapped(minute))
    }

    /// The style that places a cue's flag.
    pub fn place(self, cue: &FileCue) -> String {
        match self.percentages().to_screen(cue.minute) {
            left @ -0.01..=100.01 => format!("left:{}%", plain(left)),
            _ => "display:none".to_owned(),
        }
    }

    /// The style of the bar that shows how long a calm holds.
    pub fn hold(self, cue: &FileCue) -> String {
        let held = if cue.action == FileAction::Calm { cue.minutes } else { 0.0 };
        let (from, to) = self.percentages().visible_part((cue.minute, cue.minute + held));
        format!("left:{}%;width:{}%", plain(from), plain(to - from))
    }

    /// The style by which a flag's name gives way to the next flag, and to the end of the lane.
    pub fn room(self, cue: &FileCue, all: &[FileCue]) -> String {
        let later = all.iter().map(|other| other.minute).filter(|&minute| minute > cue.minute);
        let (from, to) = self.percentages().visible_part((cue.minute, later.fold(f64::MAX, f64::min)));
        format!("max-width:calc({}cqw - 8px)", plain(to - from))
    }

    fn percentages(self) -> Scale {
        Scale::percentages(self.minutes)
    }
}

/// The indices of the starts that never come in a session, since another cue falls while they wait for a fade.
pub fn overtaken(cues: &[FileCue], timeline: &Timeline) -> Vec<usize> {
    let mut in_turn: Vec<(usize, &FileCue)> = cues.iter().enumerate().collect();
    in_turn.sort_by(|(_, one), (_, other)| one.minute.total_cmp(&other.minute));
    let is_overtaken = |cue: &FileCue, next: &FileCue| {
        let is_its = |storm: &Episode| {
            (cue.minute..=next.minute).contains(&storm.start_minute)
                && storm.seed == cue.seed
                && storm.kind.is(&cue.kind)
        };
        let is_known = next.minute < timeline.hours * 60.0;
        cue.action == FileAction::Start && is_known && !timeline.storms.iter().any(is_its)
    };
    in_turn.windows(2).filter(|pair| is_overtaken(pair[0].1, pair[1].1)).map(|pair| pair[0].0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_stops_on_round_minutes_in_view() {
        let lane = Lane::over((3.0 * 60.0, 599.0 * 60.0));
        assert_eq!([-50.0, 41.2, 900.0].map(|minute| lane.snapped(minute)), [4.0, 42.0, 598.0]);
        assert_eq!(Lane::over((0.0, 60.0)).snapped(0.34), 0.35);
    }

    /// World 1 has a storm from minute 94.5 to 128.1, which takes over two minutes to fade.
    #[test]
    fn only_a_start_that_waits_for_a_fade_is_overtaken() {
        let among = |cues: &[FileCue]| {
            let mut tuning = Tuning::default();
            for cue in cues {
                crate::tuning::edit::schedule::add_cue(&mut tuning, cue.clone()).unwrap();
            }
            overtaken(&tuning.schedule.cues, &Timeline::new(&tuning.plan(), 1, 4.0).unwrap())
        };
        let start = |minute| FileCue::start(minute, "storm", 208);
        assert_eq!(among(&[start(100.0), start(101.0)]), [0]);
        assert_eq!(among(&[FileCue::calm(101.0, 5.0), start(100.0)]), [1]);
        assert_eq!(among(&[start(30.0), start(31.0)]), [0; 0], "in a calm it begins at once");
        assert_eq!(among(&[start(100.0), start(103.0), FileCue::calm(200.0, 5.0)]), [0; 0]);
        assert_eq!(among(&[start(300.0), start(301.0)]), [0; 0], "they are after the session");
    }

    #[test]
    fn a_hold_and_a_name_end_with_the_lane_or_at_the_next_flag() {
        let lane = Lane::over((0.0, 80.0 * 60.0));
        let calm = |minute| FileCue { minute, minutes: 60.0, action: FileAction::Calm, ..FileCue::default() };
        let cues = [calm(40.0), calm(60.0), calm(90.0)];
        assert_eq!(lane.hold(&cues[0]), "left:50%;width:50%");
        assert_eq!(lane.room(&cues[0], &cues), "max-width:calc(25cqw - 8px)");
        assert_eq!([lane.place(&cues[1]), lane.place(&cues[2])], ["left:75%", "display:none"]);
    }
}
