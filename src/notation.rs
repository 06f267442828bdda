//! Numbers as people read them.

/// Drops the float tail that arithmetic leaves: `0.5700000000000001` becomes `0.57`.
pub fn tidy(value: f64) -> f64 {
    (value * 1e9).round() / 1e9 + 0.0
}

/// The shortest text that reads back as the same number.
pub fn plain(value: f64) -> String {
    if value != 0.0 && value.abs() < 1e-7 { format!("{value:e}") } else { value.to_string() }
}

/// A figure for people to read: about three significant digits, and none that are only noise.
pub fn rounded(value: f64) -> String {
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        0.1.. => 100.0,
        _ => 1000.0,
    };
    plain((value * scale).round() / scale + 0.0)
}

/// A rounded figure with its unit. With the unit `%`, the value is a share from 0 to 1.
pub fn figure(value: f64, unit: &str) -> String {
    match unit {
        "" => rounded(value),
        "%" if (0.0..0.001).contains(&value.abs()) => rounded(value * 100.0) + "%",
        "%" => plain((value * 1000.0).round() / 10.0) + "%",
        _ => format!("{} {unit}", rounded(value)),
    }
}

/// A change with its sign and unit, or "same". A share changes by points.
pub fn signed(change: f64, unit: &str) -> String {
    let size = figure(change.abs(), unit).replace('%', " points");
    match change {
        _ if size.split(' ').next() == Some("0") => "same".to_owned(),
        ..0.0 => format!("−{size}"),
        _ => format!("+{size}"),
    }
}

/// A count with its thousands apart, such as "100,000".
pub fn grouped(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}
