//! Reading between the entries of a table.

/// The value at `at` on the line through the points `(from[i], to[i])`, which goes straight on past
/// both ends. `from` rises, and has at least two entries.
pub(crate) fn interpolate(from: &[f64], to: &[f64], at: f64) -> f64 {
    let next = from.partition_point(|&entry| entry < at).clamp(1, from.len() - 1);
    let share = (at - from[next - 1]) / (from[next] - from[next - 1]);
    to[next - 1] + share * (to[next] - to[next - 1])
}
