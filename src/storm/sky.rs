//! The colour of the sky.

/// The sky at a darkness, in sRGB: clear blue at 0, bright grey at 0.2, black at 1.
pub fn sky_colour(darkness: f64) -> [u8; 3] {
    const BLUE: [f64; 3] = [112.0, 178.0, 240.0];
    const GREY: [f64; 3] = [200.0, 205.0, 212.0];
    const BLACK: [f64; 3] = [8.0, 9.0, 14.0];
    let darkness = darkness.clamp(0.0, 1.0);
    let (from, to, share) =
        if darkness < 0.2 { (BLUE, GREY, darkness / 0.2) } else { (GREY, BLACK, (darkness - 0.2) / 0.8) };
    std::array::from_fn(|index| (from[index] + (to[index] - from[index]) * share).round() as u8)
}
