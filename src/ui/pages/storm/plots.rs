//! The stack of plots.

use leptos::prelude::*;

use super::handles::handles;
use super::notes::Notes;
use super::row_sizes::RowSizes;
use super::traces::Traces;
use crate::notation::{plain, rounded};
use crate::plan::Channel;
use crate::scale::Scale;
use crate::tuning::Reach;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Margins, Painter, PlotRow, ROW_MARGINS, TimeStack, colour_of};
use crate::ui::widgets::{channel_identity, keyed_views};

const NO_VALUE: &str = "–";

#[component]
pub fn Plots(traces: Traces, notes: Notes) -> impl IntoView {
    let (axis, sizes) = (traces.axis, RowSizes::new(traces.notebook));
    let sample = Memo::new(move |_| traces.pointed_sample());
    let notebook = traces.notebook;
    let roster = notebook.roster;
    let reach = Memo::new(move |_| Reach::of(&notebook.pointed_path.read(), &traces.plan.read()));
    let is_lit = move |channel: Channel| move || reach.read().channels.contains(&channel);
    // It would flicker along behind a drag, when the plots show the effect anyway.
    let lit_stage = move || {
        let stage = reach.read().stage.filter(|_| !notebook.dragging.get())?;
        let (_, (from, to)) = *traces.storm.read().stage_spans().iter().find(|(key, _)| stage.is(key))?;
        let percent = |minute| {
            Scale { data: axis.view.get(), screen: (0.0, 100.0) }.to_screen(minute).clamp(0.0, 100.0)
        };
        Some(format!("left:{}%;right:{}%", plain(percent(from)), plain(100.0 - percent(to))))
    };
    let draw = move |channel: Channel| {
        move |painter: &Painter| {
            // On a small phone the margins would take most of a row. The handles count on intensity's.
            let edge =
                if painter.height < 30.0 && channel != Channel::Intensity { 2.0 } else { ROW_MARGINS.top };
            let margins = Margins { top: edge, bottom: edge, ..ROW_MARGINS };
            traces.draw(painter.plot(margins, axis.view.get(), traces.range(channel)), channel)
        }
    };
    let row = move |index: usize| {
        let channel = traces.channels.read()[index];
        let description = Signal::derive(move || {
            let (least, most) = traces.trailing_storm.read().range(channel).unwrap_or_default();
            let from =
                if least == 0.0 { "at most".to_owned() } else { format!("from {} to", rounded(least)) };
            format!(
                "{} over time, {from} {} {}",
                channel.label(&roster.read()),
                rounded(most),
                channel.unit(&roster.read())
            )
        });
        let readout = Signal::derive(move || {
            sample.read().map_or(NO_VALUE.to_owned(), |sample| rounded(sample.get(channel, &roster.read())))
        });
        let (overlay, double_click) = (channel == Channel::Intensity).then(|| handles(traces)).unzip();
        view! {
            <PlotRow
                channel=channel.key()
                colour=colour_of(channel, &roster.read())
                label=channel.label(&roster.read())
                unit=channel.unit(&roster.read()).to_owned()
                readout
                description
                draw=draw(channel)
                extras=(sizes.buttons(channel), overlay).into_any()
                class:lit=is_lit(channel)
                attr:data-size=move || sizes.of(channel)
                on:dblclick=move |event| double_click.iter().for_each(|listener| listener(event.clone()))
            />
        }
        .into_any()
    };
    let player = move |channel: Channel| {
        view! {
            <span class="pair" style=format!("--colour:var(--{})", channel.key())>
                {channel.label(&roster.read_untracked())}
                " "
                <b>{move || sample.get().map_or(NO_VALUE.to_owned(), |sample| plain(sample.get(channel, &roster.read()).round()))}</b>
            </span>
        }
    };
    // The shortest tick is a sixtieth of a minute, so hundredths tell any two apart.
    let minute = move || plain((traces.pointed_minute() * 100.0).round() / 100.0);
    let spoken = Signal::derive(move || {
        let Some(sample) = sample.get() else { return format!("Minute {}: past the storm", minute()) };
        let channels = traces.channels.get().into_iter().chain(Channel::PLAYER);
        let values: Vec<_> = channels
            .map(|channel| {
                format!("{} {}", channel.label(&roster.read()), rounded(sample.get(channel, &roster.read())))
            })
            .collect();
        format!("Minute {}, {}: {}", minute(), traces.stage_label(sample.stage_key()), values.join(", "))
    });
    let moment = move || {
        let at = if axis.cursor.read().is_some() { "At" } else { "Peak," };
        format!("{at} {} min", minute())
    };
    let strip =
        move |painter: &Painter, top, bottom| Margins { top, bottom: painter.height - bottom, ..ROW_MARGINS };
    let flags = notes.flags();
    view! {
        <TimeStack axis spoken on_pick=Callback::new(move |minute| notes.place(minute))>
            <div class="plot-row strip">
                <div class="plot-name moment">
                    <span>{moment}</span>
                </div>
                <Canvas
                    label="The storm's stages"
                    draw=move |painter| {
                        traces
                            .draw_stages(
                                painter
                                    .plot(
                                        strip(painter, 0.0, painter.height - 2.0),
                                        axis.view.get(),
                                        (0.0, 1.0),
                                    ),
                            )
                    }
                />
            </div>
            {keyed_views(move || traces.channels.read().iter().map(|&channel| channel_identity(channel, &roster.read())).collect(), row)}
            <div class="plot-row" class:lit=is_lit(Channel::Comfort) data-channel="player">
                <div class="plot-name">{Channel::PLAYER.map(player)}</div>
                <Canvas
                    label="Comfort and health of a player outside, from 100 down to 0"
                    draw=draw(Channel::Comfort)
                />
            </div>
            <div class="plot-row strip">
                <div class="plot-name" />
                <Canvas
                    label="Minutes"
                    draw=move |painter| {
                        painter.plot(strip(painter, 0.0, 0.0), axis.view.get(), (0.0, 1.0)).x_axis("min")
                    }
                />
            </div>
            <div class="over-plots">
                <div class="lit-stage" style=lit_stage />
            </div>
            {flags}
        </TimeStack>
    }
}
