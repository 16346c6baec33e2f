//! Findings as SVG: a panel for each topic, in which an estimate is a mark on its interval.

use super::{Finding, Unit};

const WIDTH: f64 = 760.0;
const MARGIN: f64 = 16.0;
/// The x coordinates at which the axis starts and ends. Subjects are written to its left, and
/// figures to its right.
const SCALE: [f64; 2] = [250.0, 690.0];
const LINE: f64 = 13.0;
const GAP: f64 = 7.0;
/// Cases differ by shape as well as by colour, and the colours suit colour-blind readers.
const COLORS: [&str; 6] = ["#0b6fa4", "#c4500b", "#0a7d5a", "#96478c", "#333333", "#8a6d00"];
const SHAPES: [&str; 5] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5l5 5l-5 5l-5-5z",
    "m0-5l4.5 8h-9z",
    "m0 5l4.5-8h-9z",
];

pub(super) fn draw(title: &str, findings: &[Finding]) -> String {
    let mut plot = Plot { body: String::new(), y: 28.0, cases: Vec::new() };
    plot.text([MARGIN, plot.y], r#"font-size="16" font-weight="bold""#, title);
    plot.y += 18.0;
    plot.text(
        [MARGIN, plot.y],
        r##"fill="#555""##,
        "Marks are estimates, and bars their 95% intervals.",
    );
    for case in findings.iter().map(Finding::case) {
        if !case.is_empty() && !plot.cases.contains(&case) {
            plot.y += 17.0;
            plot.cases.push(case.clone());
            plot.mark(&case, [MARGIN + 10.0, plot.y - 4.0], [MARGIN, MARGIN + 20.0]);
            plot.text([MARGIN + 28.0, plot.y], "", &case);
        }
    }
    findings.chunk_by(|a, b| a.topic == b.topic).for_each(|topic| plot.panel(topic));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{0}" viewBox="0 0 {WIDTH} {0}" role="img" font-family="sans-serif" font-size="12" fill="#222">
<title>{1}</title>
<rect width="100%" height="100%" fill="#fff"/>
{2}</svg>
"##,
        plot.y + MARGIN,
        escape(title),
        plot.body
    )
}

struct Plot {
    body: String,
    y: f64,
    cases: Vec<String>,
}

impl Plot {
    fn panel(&mut self, findings: &[Finding]) {
        self.y += 32.0;
        self.text([MARGIN, self.y], r#"font-size="13" font-weight="bold""#, findings[0].topic);
        self.y += 8.0;
        let rows: Vec<_> = findings.chunk_by(|a, b| a.subject == b.subject).collect();
        let (top, scale) = (self.y, Scale::holding(findings));
        let bottom = top + findings.len() as f64 * LINE + rows.len() as f64 * GAP;
        for tick in scale.ticks() {
            let (x, color) = (scale.x(tick), if tick == 0.0 { "#888" } else { "#ddd" });
            self.body += &format!("<path d=\"M{x:.1} {top}V{bottom}\" stroke=\"{color}\"/>\n");
            let label = match findings[0].unit {
                Unit::Share => format!("{}%", (tick * 1e4).round() / 1e2),
                _ => format!("{}", (tick * 1e4).round() / 1e4),
            };
            self.text([x, bottom + 14.0], r##"text-anchor="middle" fill="#555""##, &label);
        }
        for (number, row) in rows.into_iter().enumerate() {
            self.row(row, &scale, number % 2 == 0);
        }
        self.y += 14.0;
    }

    fn row(&mut self, findings: &[Finding], scale: &Scale, is_shaded: bool) {
        let (top, height) = (self.y, findings.len() as f64 * LINE + GAP);
        if is_shaded {
            let width = WIDTH - 2.0 * MARGIN;
            self.body += &format!(
                "<path d=\"M{MARGIN} {top}h{width}v{height}H{MARGIN}\" opacity=\".04\"/>\n"
            );
        }
        let right = r#"text-anchor="end""#;
        self.text([SCALE[0] - 14.0, top + height / 2.0 + 4.0], right, &findings[0].subject);
        for (line, found) in findings.iter().enumerate() {
            let y = top + GAP / 2.0 + (line as f64 + 0.5) * LINE;
            self.mark(
                &found.case(),
                [scale.x(found.estimate), y],
                found.interval.map(|v| scale.x(v)),
            );
            self.text([WIDTH - MARGIN - 4.0, y + 4.0], right, &found.spell(found.estimate));
        }
        self.y += height;
    }

    fn mark(&mut self, case: &str, [x, y]: [f64; 2], [from, to]: [f64; 2]) {
        let index = self.cases.iter().position(|known| known == case).unwrap_or(0);
        let (color, shape) = (COLORS[index % COLORS.len()], SHAPES[index % SHAPES.len()]);
        self.body += &format!(
            "<path d=\"M{from:.1} {y}H{to:.1}\" stroke=\"{color}\" stroke-width=\"2\"/>\
             <path d=\"M{x:.1} {y}{shape}\" fill=\"{color}\"/>\n"
        );
    }

    fn text(&mut self, [x, y]: [f64; 2], style: &str, words: &str) {
        self.body += &format!("<text x=\"{x:.1}\" y=\"{y}\" {style}>{}</text>\n", escape(words));
    }
}

/// An axis from one multiple of a round step to another, which includes zero.
struct Scale {
    step: f64,
    first: i32,
    last: i32,
}

impl Scale {
    fn holding(findings: &[Finding]) -> Self {
        let bounds = || findings.iter().flat_map(|found| found.interval);
        let (low, high) = (bounds().fold(0.0, f64::min), bounds().fold(0.0, f64::max));
        let rough = (high - low).max(0.01) / 8.0;
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|n| n * power).into_iter().find(|&step| step >= rough);
        let step = step.unwrap_or(10.0 * power);
        let first = (low / step).floor() as i32;
        Self { step, first, last: ((high / step).ceil() as i32).max(first + 1) }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (self.first..=self.last).map(|tick| f64::from(tick) * self.step)
    }

    fn x(&self, value: f64) -> f64 {
        let share = (value / self.step - f64::from(self.first)) / f64::from(self.last - self.first);
        SCALE[0] + share * (SCALE[1] - SCALE[0])
    }
}

fn escape(text: &str) -> String {
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_barred, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
