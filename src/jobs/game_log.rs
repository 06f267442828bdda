//! A game's log, held against the page's plots.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, JobTuning, Shared};
use crate::game_log::{
    Column, Comparison, Given, Log, LogError, Pairing, Subject, Table, TimeChoice, candidates, compare,
};
use crate::plan::Channel;
use crate::timeline::Weather;

/// A longer column is drawn by its highs and lows.
const MOST_POINTS: usize = 4000;

/// Reads a log and compares it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareLog {
    /// The file.
    pub bytes: Shared<ByteBuf>,
    /// The tuning.
    pub tuning: JobTuning,
    /// The key of the place whose timeline is on show, or None for the storm on show.
    pub place: Option<String>,
    /// The columns that are matched by hand.
    pub by_hand: Vec<Pairing>,
    /// The column of times, if that is chosen by hand.
    pub time: Option<TimeChoice>,
}

/// What the page shows of a log.
#[derive(Default, Serialize, Deserialize)]
pub struct Compared {
    /// Whether it matches, or None if it can't be compared.
    pub matches: Option<bool>,
    /// A sentence or, if it can't be compared, the words that follow its name.
    pub verdict: String,
    /// Sentences on what was assumed or left out, and on where the log is drawn if not here.
    pub remarks: Vec<String>,
    /// Every heading, any of which could be the time's.
    pub headings: Vec<String>,
    /// The column of times, if there is one.
    pub time: Option<TimeChoice>,
    /// The differences after the first.
    pub others: Vec<String>,
    /// The key and label of each channel that a column could be.
    pub channels: Vec<(String, String)>,
    /// The columns that hold numbers.
    pub columns: Vec<LoggedColumn>,
}

/// One column, ready to draw.
#[derive(Serialize, Deserialize)]
pub struct LoggedColumn {
    /// Its heading.
    pub name: String,
    /// The key of its channel, or empty.
    pub key: String,
    /// Its seconds and values, if it is of the plots on show.
    pub points: Vec<(f64, f64)>,
}

impl Job for CompareLog {
    type Reply = Compared;

    fn run(self) -> Compared {
        let mut reply = Compared::default();
        reply.verdict = self.fill_in(&mut reply).unwrap_or_else(|error| error.to_string());
        reply
    }
}

impl CompareLog {
    /// Gives the verdict. What was learned before a refusal stays in the reply, for the menus that may mend it.
    fn fill_in(&self, reply: &mut Compared) -> Result<String, LogError> {
        let table = Table::find(&self.bytes.0, self.time.as_ref())?;
        reply.headings = table.headings();
        reply.time = table.time_choice();
        let log = Log::read(&table)?;

        let tuning = &self.tuning.0;
        let on_show = match self.place.clone() {
            Some(place) => Subject::Timeline { world_seed: tuning.world_seed, place },
            None => Subject::Storm,
        };
        let plan = tuning.plan();
        let channels = [&Weather::columns(&plan)[..], &Channel::PLAYER].concat();
        let names = |channel: &Channel| (channel.key().into_owned(), channel.label(&plan.roster));
        reply.channels = channels.iter().map(names).collect();
        reply.columns = logged_columns(&log, &vec![None; log.columns.len()], false);

        let given = Given { on_show: Some(on_show.clone()), ..Given::default() };
        let comparison = compare(&log, candidates(&log, tuning, &given)?, &self.by_hand)?;
        let is_on_show = comparison.subject == on_show;
        reply.columns = logged_columns(&log, &comparison.matched, is_on_show);
        let verdict = comparison.verdict()?;
        reply.matches = Some(comparison.differences.is_empty());
        reply.others = comparison.differences.iter().skip(1).map(|other| other.text.clone()).collect();
        let elsewhere = (!is_on_show).then(|| where_it_is_drawn(&comparison));
        reply.remarks =
            [elsewhere, log.assumption(), comparison.columns_left_out(&log)].into_iter().flatten().collect();
        Ok(verdict)
    }
}

fn where_it_is_drawn(comparison: &Comparison) -> String {
    match &comparison.subject {
        Subject::Storm => "The Storm page draws it.".to_owned(),
        Subject::Timeline { world_seed, place } => {
            let place = if place.is_empty() { "no place" } else { place };
            format!("The Timeline page draws it, with the world seed {world_seed} and {place} on show.")
        }
    }
}

fn logged_columns(log: &Log, matched: &[Option<Channel>], is_drawn: bool) -> Vec<LoggedColumn> {
    let logged = |(column, channel): (&Column, &Option<Channel>)| LoggedColumn {
        name: column.name.clone(),
        key: channel.map(|channel| channel.key().into_owned()).unwrap_or_default(),
        points: if is_drawn && channel.is_some() { points(log, column) } else { Vec::new() },
    };
    log.columns.iter().zip(matched).filter(|(column, _)| column.has_numbers()).map(logged).collect()
}

fn points(log: &Log, column: &Column) -> Vec<(f64, f64)> {
    let rows = log.seconds.iter().copied().zip(column.values.iter().copied());
    let all: Vec<(f64, f64)> = rows.filter(|(_, value)| value.is_finite()).collect();
    if all.len() <= MOST_POINTS {
        return all;
    }
    let ends = |stretch: &[(f64, f64)]| {
        let pick = |is_better: fn(&f64, &f64) -> bool| {
            stretch
                .iter()
                .fold(stretch[0], |best, &point| if is_better(&point.1, &best.1) { point } else { best })
        };
        let (low, high) = (pick(f64::lt), pick(f64::gt));
        if low.0 <= high.0 { [low, high] } else { [high, low] }
    };
    all.chunks((2 * all.len()).div_ceil(MOST_POINTS)).flat_map(ends).collect()
}
