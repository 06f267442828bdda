//! Pasting a spreadsheet's block of cells into the grid of odds.

use super::typed_number::Reader;
use crate::param::{Key, Parameter, quoted};
use crate::plan::{Kind, Odds, Place, Season};
use crate::tuning::edit::schedule;
use crate::tuning::{OddsRow, Settings, Spelling, Tuning, TuningError};

/// Where a cell's number goes.
#[derive(Clone, Debug)]
enum Cell {
    Setting(String),
    Factor(OddsRow, Key),
}

/// One part of the grid: the kinds' own rows, the seasons or the places.
struct Part {
    column_names: Vec<String>,
    /// Each row's name, and its cells.
    rows: Vec<(String, Vec<Cell>)>,
}

/// Whether some pasted text is more than one cell.
pub fn is_block(text: &str) -> bool {
    !text.contains('{') && !text.contains("://") && text.trim().contains(['\t', '\n', '\r'])
}

/// Pastes a block at the field of a name, and gives how many cells it set. Where the block has names along its top or
/// its left, its cells go by those instead. An empty cell changes nothing.
///
/// # Errors
/// If the block doesn't fit, or a cell is refused. The tuning is then as it was.
pub fn paste(tuning: &mut Tuning, field: &str, text: &str) -> Result<usize, TuningError> {
    let refuse = |problem: String| TuningError::value("The pasted block", &problem);
    let found = Part::all(tuning).into_iter().find_map(|part| Some((part.position(field)?, part)));
    let (corner, part) = found.ok_or_else(|| refuse("must be pasted on a number".to_owned()))?;
    let mut next = tuning.clone();
    let placed = part.place(corner, text).map_err(refuse)?;
    placed.iter().try_for_each(|(cell, text)| cell.set(&mut next, text))?;
    *tuning = next;
    Ok(placed.len())
}

impl Cell {
    fn path(&self) -> String {
        match self {
            Self::Setting(path) => path.clone(),
            Self::Factor(row, kind) => format!("{}.odds.{kind}.factor", row.path()),
        }
    }

    fn set(&self, tuning: &mut Tuning, text: &str) -> Result<(), TuningError> {
        let described = Spelling::Kinds.describe(tuning);
        let (label, number) = match self {
            Self::Setting(path) => (described.full_label(path), described.number(path)),
            Self::Factor(row, kind) => {
                let [row, kind] =
                    [row.path(), format!("kinds.{kind}")].map(|path| described.full_label(&path));
                (format!("{row} · {kind}"), Odds::default().describe(&()).number("factor"))
            }
        };
        let (_, rule) = number.expect("every cell is a number");
        let read = Reader { rule, tick_seconds: tuning.storm.tick_seconds }.read(text);
        let value = read
            .and_then(|value| rule.check(value))
            .map_err(|problem| TuningError::value(&label, &problem))?;
        match self {
            Self::Setting(path) => tuning.set(path, value),
            Self::Factor(row, kind) => schedule::set_odds(tuning, *row, *kind, value),
        }
    }
}

impl Part {
    fn all(settings: &Settings) -> [Self; 3] {
        let kinds = settings.kinds.labels();
        let kind_names = || kinds.iter().map(|(_, name)| (*name).to_owned());
        let of_kinds = |member: &str| {
            let cells = kinds.iter().map(|(kind, _)| Cell::Setting(format!("kinds.{kind}.{member}")));
            (label::<Kind>(member), cells.collect())
        };
        let of_list = |rows: Vec<(Key, &str)>,
                       row_of: fn(Key) -> OddsRow,
                       members: [&str; 2],
                       label: fn(&str) -> String| {
            let row = |(key, name): (Key, &str)| {
                let factors = kinds.iter().map(|(kind, _)| Cell::Factor(row_of(key), *kind));
                let settings =
                    members.map(|member| Cell::Setting(format!("{}.{member}", row_of(key).path())));
                (name.to_owned(), factors.chain(settings).collect())
            };
            Self {
                column_names: kind_names().chain(members.map(label)).collect(),
                rows: rows.into_iter().map(row).collect(),
            }
        };
        [
            Self {
                column_names: kind_names().collect(),
                rows: ["weight", "earliestMinutes", "cooldownMinutes"].map(of_kinds).into(),
            },
            of_list(
                settings.schedule.seasons.labels(),
                OddsRow::Season,
                ["calm", "minutes"],
                label::<Season>,
            ),
            of_list(settings.schedule.places.labels(), OddsRow::Place, ["calm", "luck"], label::<Place>),
        ]
    }

    /// The row and the column of a field.
    fn position(&self, field: &str) -> Option<(usize, usize)> {
        let column_in = |cells: &[Cell]| cells.iter().position(|cell| cell.path() == field);
        self.rows.iter().enumerate().find_map(|(row, (_, cells))| Some((row, column_in(cells)?)))
    }

    /// The cell that each of a block's texts goes to.
    fn place<'a>(&self, (top, left): (usize, usize), text: &'a str) -> Result<Vec<(Cell, &'a str)>, String> {
        let mut lines: Vec<Vec<&str>> =
            text.trim_end().lines().map(|line| line.split('\t').map(str::trim).collect()).collect();
        let is_name = |text: &&str| text.starts_with(char::is_alphabetic);
        let has_head = lines.first().is_some_and(|line| line.last().is_some_and(is_name));
        let head = has_head.then(|| lines.remove(0));
        let has_side = lines.first().is_some_and(|line| line.first().is_some_and(is_name));
        let row_names: Vec<&String> = self.rows.iter().map(|(name, _)| name).collect();
        let column_names: Vec<&String> = self.column_names.iter().collect();
        let mut placed = Vec::new();
        for (down, line) in lines.iter().enumerate() {
            let texts = line.iter().enumerate().skip(has_side.into()).filter(|(_, text)| !text.is_empty());
            for (across, text) in texts {
                let row = find("row", &row_names, has_side.then_some(line[0]), top + down)?;
                let name = head.as_ref().map(|head| head.get(across).copied().unwrap_or_default());
                let column = find("column", &column_names, name, left + across - usize::from(has_side))?;
                placed.push((self.rows[row].1[column].clone(), *text));
            }
        }
        if placed.is_empty() { Err("has no numbers".to_owned()) } else { Ok(placed) }
    }
}

/// The row or the column that has a name or, without one, that is at an index.
fn find(sort: &str, names: &[&String], name: Option<&str>, index: usize) -> Result<usize, String> {
    let Some(name) = name else {
        let too_many = || format!("has more {sort}s than there are from that cell on");
        return Some(index).filter(|index| *index < names.len()).ok_or_else(too_many);
    };
    // The grid's own headings have their units after them.
    let wanted = name.trim_end_matches(", min").trim_end_matches(" ×").to_lowercase();
    let position = names.iter().position(|other| other.to_lowercase() == wanted);
    position.ok_or_else(|| format!("names {}, which is no {sort} in this part of the grid", quoted(name)))
}

fn label<Item: Default + Parameter<Rule = ()>>(member: &str) -> String {
    Item::default().describe(&()).field(member).map_or(member, |field| field.declared.label).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNER: &str = "schedule.seasons.wet.odds.gale.factor";

    fn game() -> Tuning {
        let kind =
            |key| format!(r#"{{"key": "{key}", "stages": [{{"key": "a", "minTicks": 1, "maxTicks": 2}}]}}"#);
        let seasons = r#"[{"key": "wet", "minutes": 60}, {"key": "dry", "minutes": 60}]"#;
        let json = format!(
            r#"{{"kinds": [{}, {}], "schedule": {{"seasons": {seasons}}}}}"#,
            kind("gale"),
            kind("fog")
        );
        Tuning::from_json(&json).unwrap()
    }

    fn factors(tuning: &Tuning) -> Vec<[f64; 2]> {
        tuning
            .schedule
            .seasons
            .iter()
            .map(|season| ["gale", "fog"].map(|kind| season.odds.factor(kind)))
            .collect()
    }

    #[test]
    fn a_block_goes_right_and_down_from_its_cell() {
        let mut tuning = game();
        assert_eq!(paste(&mut tuning, CORNER, "2\t0,5\t3\t2 h\r\n\t0\r\n"), Ok(5));
        assert_eq!(factors(&tuning), [[2.0, 0.5], [1.0, 0.0]]);
        assert_eq!((tuning.schedule.seasons[0].calm, tuning.schedule.seasons[0].minutes), (3.0, 120.0));
        paste(&mut tuning, "kinds.fog.weight", "4\n30").unwrap();
        assert_eq!((tuning.kinds[1].weight, tuning.kinds[1].earliest_minutes), (4.0, 30.0));
    }

    #[test]
    fn a_block_with_names_goes_by_them() {
        let mut tuning = game();
        paste(&mut tuning, "schedule.seasons.dry.calm", "\tFog\tGale\nDry\t2\t3\nWet\t4\t5").unwrap();
        assert_eq!(factors(&tuning), [[5.0, 4.0], [3.0, 2.0]]);
    }

    #[test]
    fn a_block_that_is_refused_changes_nothing() {
        for (block, problem) in [
            ("2\n2\n2", "more rows"),
            ("2\t2\t2\t2\t2", "more columns"),
            ("2\t-1", "wet · fog must be from 0 to 1000"),
            ("Wet\t2\nSpring\t2", "\"Spring\", which is no row"),
            ("Gale\tFog", "no numbers"),
        ] {
            let mut tuning = game();
            let refusal = paste(&mut tuning, CORNER, block).unwrap_err().to_string();
            assert!(refusal.contains(problem), "{refusal}");
            assert_eq!(tuning, game());
        }
        assert_eq!(["2\r\n", "2\t3", "{\n}"].map(is_block), [false, true, false]);
    }
}
