//! A flood in figures and words.

use crate::notation::{FigureText, figure, rounded};
use crate::terrain::{Findings, TowerFate};
use crate::tuning::Tuning;

/// A map under a tuning's sea.
#[derive(Clone, Copy)]
pub struct Flood<'a> {
    pub findings: &'a Findings,
    pub tuning: &'a Tuning,
    /// The tide that a storm alone arrives on, in metres.
    pub tide: f64,
}

impl Flood<'_> {
    fn has_land(self) -> bool {
        self.findings.land_square_metres > 0.0
    }

    /// The share of the land that counts as too much.
    fn limit(self) -> f64 {
        self.tuning.terrain.flood.alarm_share
    }

    /// How fast rip currents run under a surge, in metres a second. Without a shore there are none.
    pub fn rip_current(self, surge: f64) -> f64 {
        if self.has_land() { self.tuning.timeline.rip_current(surge) } else { 0.0 }
    }

    /// The share of the land under a sea.
    pub fn under_water(self, sea: f64) -> FigureText {
        if !self.has_land() {
            return FigureText {
                is_alarming: true,
                ..FigureText::new(0.0, "No land", "all is under the calm sea")
            };
        }
        let share = self.findings.flooded.share_at(sea);
        let note = format!("sea at {}", metres(sea));
        FigureText { is_alarming: share > self.limit(), ..FigureText::new(share, of_the_land(share), note) }
    }

    /// How many towers the worst sea cuts off or floods. Only the generated island has any.
    pub fn towers_cut_off(self, worst: f64, is_generated: bool) -> FigureText {
        let cut_off = self.findings.towers.iter().filter(|fate| fate.is_cut_off(worst)).count();
        let built = self.findings.towers.len();
        let wanted = self.tuning.terrain.towers.count as usize;
        let note = match is_generated {
            false => "your map has none".to_owned(),
            true if built < wanted => format!("only {built} of {wanted} fit"),
            true => "at the worst".to_owned(),
        };
        let text = format!("{cut_off} of {built}");
        FigureText { is_alarming: cut_off > 0, ..FigureText::new(cut_off as f64, text, note) }
    }

    /// The share of the land from which a player can walk clear of the worst sea.
    pub fn safe_land(self, worst: f64) -> FigureText {
        let safe = self.findings.safe_share(worst);
        FigureText::new(safe, of_the_land(safe), percent(self.findings.walkable_share()) + " is walkable")
    }

    /// The rip current under the surge on show, and under the worst.
    pub fn rip_currents(self, surge: f64, worst: f64) -> FigureText {
        let now = self.rip_current(surge);
        let text = if now > 0.0 { rounded(now) + " m/s" } else { "None now".to_owned() };
        FigureText::new(now, text, format!("{} m/s at the worst", rounded(self.rip_current(worst))))
    }

    /// The name of the kind whose storms are counted, where there are several.
    pub fn counted_kind(self) -> Option<String> {
        let kinds = &self.tuning.kinds;
        kinds.find(self.tuning.kind()).filter(|_| kinds.len() > 1).map(|kind| kind.label().to_owned())
    }

    /// The share of all storms of the kind on show that flood too much, once their peak surges are known.
    pub fn storms_over_limit(self, peak_surges: Option<&[f32]>) -> FigureText {
        let note = match self.counted_kind() {
            Some(kind) => format!("of {kind} flood over {}", percent(self.limit())),
            None => format!("flood over {}", of_the_land(self.limit())),
        };
        let Some(surges) = peak_surges else { return FigureText::without_value("…", note) };
        let share = self.findings.share_of_storms(surges, self.tide, self.limit());
        FigureText::new(share, percent(share), note)
    }

    /// The plot of flooded land against sea level, in words.
    pub fn land_description(self) -> String {
        let at = |sea: f64| format!("{} at {}", percent(self.findings.flooded.share_at(sea)), metres(sea));
        format!("The share of the land under water: {}", [1.0, 2.0, 4.0, 6.0, 8.0, 12.0].map(at).join(", "))
    }

    /// The plot of how often the land floods, in words.
    pub fn storms_description(self, peak_surges: &[f32]) -> String {
        let over = |land: f64| {
            let storms = self.findings.share_of_storms(peak_surges, self.tide, land);
            format!("{} flood over {}", percent(storms), percent(land))
        };
        let whose = self.counted_kind().map(|kind| format!(" of {kind}")).unwrap_or_default();
        format!("Of all storms{whose}, {} of the land", [0.1, 0.25, 0.5, 0.75].map(over).join(", "))
    }
}

/// A row of the table of towers.
#[derive(Debug, PartialEq)]
pub struct TowerRow {
    /// The height of its ground, and the sea level that cuts it off.
    pub levels: [String; 2],
    /// The class of its verdict in the style sheet.
    pub class: &'static str,
    /// What the worst sea does to it.
    pub verdict: &'static str,
}

impl TowerRow {
    pub fn new(fate: &TowerFate, worst: f64) -> Self {
        let (class, verdict) = match (fate.is_flooded(worst), fate.is_cut_off(worst)) {
            (true, _) => ("drowned", "Under water"),
            (_, true) => ("cut-off", "Cut off"),
            _ => ("dry", "Reachable"),
        };
        let level = f64::from(fate.cut_off_at_metres);
        let cut_off_at = if level > 0.0 { metres(level) } else { "always".to_owned() };
        Self { levels: [metres(fate.position.y.into()), cut_off_at], class, verdict }
    }
}

fn percent(share: f64) -> String {
    figure(share, "%")
}

fn of_the_land(share: f64) -> String {
    percent(share) + " of the land"
}

fn metres(height: f64) -> String {
    figure(height, "m")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terrain::{Island, Tower};

    #[test]
    fn the_figures_raise_the_alarm_only_past_the_limit() {
        let tuning = Tuning::default();
        let mut findings = Island::new(&tuning.terrain, 1).analyse(65).findings;
        let flood = Flood { findings: &findings, tuning: &tuning, tide: 0.0 };
        assert!(!flood.under_water(0.0).is_alarming);
        let drowned = FigureText::new(1.0, "100% of the land", "sea at 900 m");
        assert_eq!(flood.under_water(900.0), FigureText { is_alarming: true, ..drowned });
        assert_eq!(flood.storms_over_limit(Some(&[0.0, 0.0, 0.0, 900.0])).text, "25%");
        assert_eq!(flood.storms_over_limit(None).value, "");
        assert!(flood.rip_current(9.0) > 0.0);

        let game = crate::view::samples::open_world();
        let of_one_kind = Flood { tuning: &game, ..flood }.storms_over_limit(None).note;
        assert!(of_one_kind.starts_with(&format!("of {} flood", game.plan().shown().label)), "{of_one_kind}");

        findings.land_square_metres = 0.0;
        let sunken = Flood { findings: &findings, tuning: &tuning, tide: 0.0 };
        assert_eq!((sunken.under_water(1.0).text.as_str(), sunken.rip_current(9.0)), ("No land", 0.0));
    }

    #[test]
    fn a_tower_is_cut_off_before_it_drowns() {
        let position = Tower { x: 0.0, y: 5.0, z: 0.0 };
        let fate = TowerFate { position, cut_off_at_metres: 2.0, flooded_at_metres: 5.0 };
        let verdicts = [1.0, 3.0, 6.0].map(|sea| TowerRow::new(&fate, sea).verdict);
        assert_eq!(verdicts, ["Reachable", "Cut off", "Under water"]);
        assert_eq!(
            TowerRow::new(&TowerFate { cut_off_at_metres: 0.0, ..fate }, 1.0).levels,
            ["5 m", "always"]
        );
    }
}
