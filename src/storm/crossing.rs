//! Where between two ticks a value crosses zero. The scalar model and the kernel share these.

/// The darkness at which a player is taken to be warned.
pub const DARK_SKY: f64 = 0.5;

/// How much of a tick a value spends at or under zero, as it runs straight from one end to the other.
pub fn share_at_or_under_zero([first, last]: [f64; 2]) -> f64 {
    match (first.min(last), first.max(last)) {
        (_, high) if high <= 0.0 => 1.0,
        (low, high) if low < 0.0 => low / (low - high),
        _ => 0.0,
    }
}

/// When a value that runs straight first reaches zero on its way to a tick, if it does.
pub fn reaches_zero(tick: u32, [first, last]: [f64; 2]) -> Option<f64> {
    let start = f64::from(tick - 1);
    if first <= 0.0 { Some(start) } else { (last <= 0.0).then(|| start + first / (first - last)) }
}

/// The time from a dark sky to danger. Danger that comes before a dark sky comes with no notice at all.
pub fn notice(dark_at: Option<f64>, shelter_at: f64) -> f64 {
    dark_at.map_or(0.0, |dark_at| (shelter_at - dark_at).max(0.0))
}
