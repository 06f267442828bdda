//! The flood in six figures.

use leptos::prelude::*;

use super::state::Island;
use super::{metres, percent};
use crate::notation::{plain, rounded};
use crate::terrain::Findings;
use crate::ui::Memo;
use crate::ui::widgets::Figure;

/// A figure's value, its text, its note, and whether it is bad news.
type FigureText = (f64, String, String, bool);

type Gauge = fn(Island) -> FigureText;

pub fn figures(island: Island) -> AnyView {
    let figures: [(&str, &str, Gauge); 6] = [
        ("floodedNow", "Under water now", flooded_now),
        ("floodedAtWorst", "At its worst", flooded_at_worst),
        ("towersCutOff", "Towers cut off or flooded", towers_cut_off),
        ("safeShare", "Can walk to dry ground", safe_share),
        ("ripCurrent", "Rip current", rip_current),
        ("stormsOverAlarm", "Of all storms", storms_over_alarm),
    ];
    let figure = |(metric, label, read): (_, _, Gauge)| {
        // There is no figure until there is a map.
        let reading = Memo::new(move |_| island.show.analysis.get().map(|_| read(island)));
        let text = |waiting: &'static str, of: fn(&FigureText) -> String| {
            Signal::derive(move || reading.read().as_ref().map_or_else(|| waiting.to_owned(), of))
        };
        let value = text("", |reading| if reading.0.is_nan() { String::new() } else { plain(reading.0) });
        let (note, text) =
            (text("\u{a0}", |reading| reading.2.clone()), text("…", |reading| reading.1.clone()));
        let alarming = Signal::derive(move || reading.read().as_ref().is_some_and(|reading| reading.3));
        view! { <Figure metric label value text note alarming /> }
    };
    let waiting = move || island.show.analysis.read().is_none().to_string();
    view! {
        <dl class="figures" aria-busy=waiting tabindex="0" aria-label="The flood">
            {figures.map(figure)}
        </dl>
    }
    .into_any()
}

fn flooded(island: Island, sea: f64) -> FigureText {
    let share = island.found(&|findings| findings.flooded.share_at(sea));
    if island
        .show
        .analysis
        .read()
        .as_ref()
        .is_some_and(|analysis| analysis.findings.land_square_metres == 0.0)
    {
        return (0.0, "No land".to_owned(), "all is under the calm sea".to_owned(), true);
    }
    let alarming = share > island.limit.get();
    (share, percent(share) + " of the land", format!("sea at {}", metres(sea)), alarming)
}

fn flooded_now(island: Island) -> FigureText {
    flooded(island, island.sea.get())
}

fn flooded_at_worst(island: Island) -> FigureText {
    flooded(island, island.worst.get())
}

fn towers_cut_off(island: Island) -> FigureText {
    let worst = island.worst.get();
    let cut_off =
        island.found(&|findings| findings.towers.iter().filter(|fate| fate.is_cut_off(worst)).count() as f64);
    let built = island.found(&|findings| findings.towers.len() as f64);
    let wanted = f64::from(island.notebook.tuning.read().terrain.towers.count);
    let note = match island.show.generated.get() {
        false => "your map has none".to_owned(),
        true if built < wanted => format!("only {} of {} fit", plain(built), plain(wanted)),
        true => "at the worst".to_owned(),
    };
    (cut_off, format!("{} of {}", plain(cut_off), plain(built)), note, cut_off > 0.0)
}

fn safe_share(island: Island) -> FigureText {
    let safe = island.found(&|findings| findings.safe_share(island.worst.get()));
    (
        safe,
        percent(safe) + " of the land",
        percent(island.found(&Findings::walkable_share)) + " is walkable",
        false,
    )
}

fn rip_current(island: Island) -> FigureText {
    let (now, worst) = (island.rip_current(island.sea.get()), island.rip_current(island.worst.get()));
    let text = if now > 0.0 { rounded(now) + " m/s" } else { "None now".to_owned() };
    (now, text, format!("{} m/s at the worst", rounded(worst)), false)
}

fn storms_over_alarm(island: Island) -> FigureText {
    let land = island.limit.get();
    let share = island.share_of_storms(land).filter(|_| island.peak_surges.is_current.get());
    let note = format!("flood over {} of the land", percent(land));
    (share.unwrap_or(f64::NAN), share.map_or("…".to_owned(), percent), note, false)
}
