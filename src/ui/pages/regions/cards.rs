//! Each area's climate chart, and its shares of time in each condition.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::{RegionsState, coloured};
use crate::jobs::climate::{ClimateCard, SumUpAreas};
use crate::plot::colour::{self, MUTED};
use crate::plot::{Align, Colour, Item, Margins, axis};
use crate::regions::{Condition, FOG_COLOUR, MONTHS, SKY_COLOURS, SNOW_COLOUR};
use crate::scale::round_end;
use crate::ui::plot::{Canvas, Painter};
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
    let frame = painter.frame(MARGINS, (0.0, 12.0), degrees);
    let months = &cards[area].months;
    let middles = || (0..12).map(|month| f64::from(month) + 0.5);
    let initials = middles().zip(MONTHS).map(|(middle, name)| (middle, name[..1].to_owned())).collect();
    painter.draw(frame, &[axis::left(frame, ""), axis::labels(frame, initials, 11.0)].concat());

    // The bars keep to the lower part, clear of most temperatures.
    let most_percent = round_end(100.0 * wettest);
    let shares = frame.with_range((0.0, 0.025 * most_percent));
    let tick = |percent: f64| {
        let (right, height) = shares.to_screen((12.0, percent / 100.0));
        Item::label(format!("{percent}%"), (right + 4.0, height), Align::Left, MUTED)
    };
    let bars = middles().zip(months).flat_map(|(middle, &[.., precipitation, snow])| {
        let bar = |share: f32, rgb| {
            Item::block((middle - 0.3, middle + 0.3), (0.0, share.into()), Colour::fixed(rgb))
        };
        [bar(precipitation, SKY_COLOURS[3]), bar(snow, SNOW_COLOUR)]
    });
    painter.draw(shares, &bars.chain([most_percent, 0.0].map(tick)).collect::<Vec<_>>());

    let line =
        |part: usize| middles().zip(months).map(|(middle, month)| (middle, month[part].into())).collect();
    let colour = colour::of_area(area);
    painter.draw(frame, &[Item::band(line(0), line(2), colour.fade(0.2)), Item::line(line(1), colour, 2.0)]);
}
