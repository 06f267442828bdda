//! Each area's climate chart, and its shares of time in each condition.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::{RegionsState, colour, coloured};
use crate::jobs::climate::{ClimateCard, SumUpAreas};
use crate::regions::{Condition, FOG_COLOUR, MONTHS, SKY_COLOURS, SNOW_COLOUR};
use crate::scale::round_end;
use crate::ui::plot::{Align, Canvas, Ink, Margins, Painter};
use crate::ui::widgets::swatch;
use crate::ui::worker::compute;

type Cards = ReadSignal<Option<Arc<(u32, Vec<ClimateCard>)>>>;

const MARGINS: Margins = Margins { left: 28.0, top: 8.0, right: 32.0, bottom: 18.0 };

/// The seven conditions, snow and fog, each with its colour.
pub fn sky_key() -> Vec<AnyView> {
    let conditions = Condition::ALL.into_iter().map(|condition| condition.name(false)).zip(SKY_COLOURS);
    let all = conditions.chain([("snow", SNOW_COLOUR), ("fog", FOG_COLOUR)]);
    all.map(|(name, colour)| swatch(name.to_owned(), colour)).collect()
}

pub fn cards(state: RegionsState) -> AnyView {
    let cards = compute("detail", move || Some(SumUpAreas(state.tuning.get(), state.degrees.get()))).reply;
    let about = Signal::derive(move || {
        let years = cards.get().map_or(0, |cards| cards.0);
        format!(
            "Years played: {years}. Bands run from daily low to high in {}; bars are the time with rain \
             or snow. Snow and fog overlap the seven conditions.",
            state.degrees.get().unit()
        )
    });
    view! {
        <h2>"Climates " <small>{about}</small></h2>
        <div class="cards climates">{state.each_area(move |area| card(state, cards, area))}</div>
    }
    .into_any()
}

fn card(state: RegionsState, cards: Cards, area: usize) -> AnyView {
    // Part 0 is the summary, and the rest are the shares.
    let text = move |part: usize| {
        let of = move |card: &ClimateCard| {
            if part == 0 { card.summary.clone() } else { card.shares[part - 1].clone() }
        };
        Signal::derive(move || cards.get().and_then(|cards| cards.1.get(area).map(of)).unwrap_or_default())
    };
    let share = |(name, part): (AnyView, usize)| view! { <li>{name} <b>{text(part)}</b></li> }.into_any();
    let draw = move |painter: &Painter| {
        if let Some(cards) = cards.get().filter(|cards| area < cards.1.len()) {
            draw_climate(painter, &cards.1, area);
        }
    };
    view! {
        <div class="card" data-channel="climate" style=coloured(area)>
            <h3 class="pair">{Signal::derive(move || state.name(area))}</h3>
            <Canvas label=text(0) draw />
            <p>{text(0)}</p>
            <ul class="sky-shares">{sky_key().into_iter().zip(1..).map(share).collect::<Vec<_>>()}</ul>
        </div>
    }
    .into_any()
}

/// All cards share their scales, so that they can be compared by eye.
fn draw_climate(painter: &Painter, cards: &[ClimateCard], area: usize) {
    let (mut coldest, mut warmest, mut wettest) = (f64::MAX, f64::MIN, 0.05_f64);
    for &[low, _, high, precipitation, _] in cards.iter().flat_map(|card| &card.months) {
        (coldest, warmest) = (coldest.min(low.into()), warmest.max(high.into()));
        wettest = wettest.max(precipitation.into());
    }
    let degrees = ((coldest / 10.0).floor() * 10.0, (warmest / 10.0).floor() * 10.0 + 10.0);
    let (plot, most_percent) = (painter.plot(MARGINS, (0.0, 12.0), degrees), round_end(100.0 * wettest));
    plot.y_axis();

    // The bars keep to the lower part, clear of most temperatures.
    let bars = painter.plot(MARGINS, (0.0, 12.0), (0.0, 0.025 * most_percent));
    let (months, muted) = (&cards[area].months, painter.ink("muted"));
    let (right, top) = bars.frame.to_screen((12.0, most_percent / 100.0));
    painter.text(&format!("{most_percent}%"), (right + 4.0, top), Align::Left, muted);
    painter.text("0%", (right + 4.0, bars.frame.y.screen.0), Align::Left, muted);
    for (index, &[.., precipitation, snow]) in months.iter().enumerate() {
        let middle = index as f64 + 0.5;
        for (share, colour) in [(precipitation, SKY_COLOURS[3]), (snow, SNOW_COLOUR)] {
            bars.rectangle((middle - 0.3, middle + 0.3), (0.0, share.into()), Ink::rgb(colour));
        }
        painter.text(
            &MONTHS[index][..1],
            (plot.frame.x.to_screen(middle), painter.height - 7.0),
            Align::Centre,
            muted,
        );
    }

    let line = |part: usize| -> Vec<(f64, f64)> {
        months.iter().enumerate().map(|(index, month)| (index as f64 + 0.5, month[part].into())).collect()
    };
    let ink = painter.ink(colour(area));
    plot.band(&line(0), &line(2), ink.fade(0.2));
    plot.line(&line(1), ink, 2.0);
}
