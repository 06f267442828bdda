//! The model's formulas, with today's numbers in them.

use crate::curve::Curve;
use crate::notation::{plain, rounded, tidy};
use crate::storm::{Model, Rates};

/// The formula of the section at a path.
pub fn formula(model: Model<'_>, path: &str) -> String {
    let Model { stages, channels, player } = model;
    let rates = Rates::new(model);
    let step = |name: &str, bias: f64, spread: f64| {
        format!("{name}: {} to {}", tidy(bias - spread), tidy(bias + spread))
    };
    let gusty = |name: &str, cloud: f64, gust: f64| {
        format!(
            "{name} = {cloud} × cumulus + {gust} × gust\ngust = how much rain and cumulus change in a minute"
        )
    };
    match path {
        "storm" => [
            format!("Every {} s, intensity changes by", stages.tick_seconds),
            step("infancy", stages.infancy.bias, stages.infancy.spread),
            step("front", stages.front.bias, stages.front.spread),
            step("culmination", stages.culmination.bias, stages.culmination.spread),
            step("death", stages.death.bias, stages.death.spread),
            format!("  − {} × ticks in death", stages.death.kill_per_tick),
        ]
        .join("\n"),
        "channels.sky" => piecewise("darkness", "intensity", &channels.sky),
        "channels.cumulus" => piecewise("cover", "intensity", &channels.cumulus),
        "channels.rain" => piecewise("rain", "intensity", &channels.rain),
        "channels.lightning" => piecewise("strikes", "rain", &channels.lightning),
        "channels.wind" => gusty("wind", channels.wind.cloud_gain, channels.wind.gust_gain),
        "channels.fog" => gusty("fog", channels.fog.cloud_gain, channels.fog.gust_gain),
        "channels.surge" => format!(
            "Each tick of dt = {} min:\nsurge = (surge + {} × rain² × dt) ÷ (1 + dt ÷ {})",
            rounded(stages.tick_minutes()),
            channels.surge.gain,
            channels.surge.decay_minutes,
        ),
        _ => format!(
            "exposure = rain + wind\nEach tick, comfort moves {}% of the way to 100 − {} × exposure.\n\
             At comfort 0, health falls by {} × exposure a minute.\nEach strike hits with a chance of {}%.",
            rounded(100.0 * rates.comfort_ease),
            player.comfort_loss,
            player.damage_per_minute,
            tidy(100.0 * player.strike_chance),
        ),
    }
}

fn piecewise(output: &str, input: &str, curve: &Curve) -> String {
    let (first, last) = (curve.points()[0], curve.last());
    let mut lines =
        vec![format!("{output}, for {input} x:"), format!("up to {}: {}", plain(first.x), plain(first.y))];
    for (pair, slope) in curve.points().windows(2).zip(curve.slopes()) {
        let sign = if *slope < 0.0 { '−' } else { '+' };
        lines.push(format!(
            "up to {}: {} {sign} {} × (x − {})",
            pair[1].x,
            pair[0].y,
            rounded(slope.abs()),
            pair[0].x
        ));
    }
    lines.push(format!("beyond: {}", plain(last.y)));
    lines.join("\n")
}
