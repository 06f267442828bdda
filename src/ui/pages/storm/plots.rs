//! The stack of plots.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::rounded;
use crate::storm::Channel;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Margins, Painter, PlotRow, ROW_MARGINS, TimeStack};

#[component]
pub fn Plots(traces: Traces) -> impl IntoView {
    let axis = traces.axis;
    let sample = Memo::new(move |_| traces.pointed_sample());
    let value = move |channel: Channel| Signal::derive(move || rounded(channel.of(&sample.read())));
    let draw = move |channel: Channel| {
        move |painter: &Painter| {
            traces.draw(painter.plot(ROW_MARGINS, axis.view.get(), traces.range(channel)), channel)
        }
    };
    let row = move |channel: Channel| {
        let description = Signal::derive(move || {
            let most =
                traces.told.read().samples().iter().map(|sample| channel.of(sample)).fold(0.0, f64::max);
            format!("{} over time, at most {} {}", channel.label(), rounded(most), channel.unit())
        });
        view! {
            <PlotRow
                channel=channel.key()
                label=channel.label()
                unit=channel.unit()
                readout=value(channel)
                description
                draw=draw(channel)
            />
        }
    };
    let player = move |channel: Channel| {
        view! {
            <span class="pair" style=format!("--colour:var(--{})", channel.key())>
                {channel.label()}
                " "
                <b>{move || channel.of(&sample.read()).round()}</b>
            </span>
        }
    };
    let spoken = Signal::derive(move || {
        let sample = sample.get();
        let channels = Channel::WEATHER.into_iter().chain(Channel::PLAYER);
        let values: Vec<_> =
            channels.map(|channel| format!("{} {}", channel.label(), rounded(channel.of(&sample)))).collect();
        format!("Minute {}, {}: {}", rounded(sample.minute), sample.stage.name(), values.join(", "))
    });
    let moment = move || {
        let at = if axis.cursor.read().is_some() { "At" } else { "Peak," };
        format!("{at} {} min", rounded(sample.read().minute))
    };
    let strip =
        move |painter: &Painter, top, bottom| Margins { top, bottom: painter.height - bottom, ..ROW_MARGINS };
    view! {
        <TimeStack axis spoken>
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
            {Channel::WEATHER.map(row)}
            <div class="plot-row" data-channel="player">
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
        </TimeStack>
    }
}
