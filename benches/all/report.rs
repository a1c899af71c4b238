//! The form of the output.

use std::time::Duration;

use crate::timing::FRAME;

/// Says how the figures are taken, and begins their table.
pub fn table(method: &str, columns: &[&str]) {
    println!("\n{method}\n\n| {} |", columns.join(" | "));
    println!("{}|", "|---".repeat(columns.len()));
}

/// Prints a row of the table, from a format string for each cell.
macro_rules! row {
    ($($cell:literal),+ $(,)?) => {
        println!("| {} |", [$(format!($cell)),+].join(" | "))
    };
}
pub(crate) use row;

/// A number to at least two significant digits.
pub fn figure(value: f64) -> String {
    let decimals = (1.0 - value.log10().floor()).clamp(0.0, 4.0);
    format!("{value:.*}", decimals as usize)
}

/// One time against another, followed by both.
pub fn ratio(time: Duration, other: Duration) -> String {
    let ratio = figure(time.div_duration_f64(other));
    format!("{ratio} ({time:.1?} / {other:.1?})")
}

/// A time in frames, followed by itself.
pub fn frames(time: Duration) -> String {
    format!("{} ({time:.1?})", figure(time.div_duration_f64(FRAME)))
}
