//! What given findings say, and what is looked at next. Nothing here searches.

use dango_record::Record;
use dango_rules::Language;
use serde_json::{Value, json};

use super::super::finding::Look;
use super::super::{Analysis, Grade, Reviewer};

const GAME: &str = "(;SZ[9];B[cc]C[Mine \\] too]TR[cc]DO[];W[gg](;B[cg]XY[kept])(;B[ee]))";

fn play(point: &str) -> Value {
    json!({ "type": "play", "points": [point] })
}

/// The first look at the move `number` of the game.
fn finding(number: usize, lead: f32) -> Value {
    let played = (number > 0).then(|| {
        json!({
            "color": if number % 2 == 1 { "b" } else { "w" },
            "number": number,
            "action": play(["C7", "G3", "C3"][number - 1]),
            "earlier": [],
            "has_drawn": false,
            "is_graded": true,
            "explains_swing": true,
        })
    });
    let next = json!({ "action": play("G3"), "line": ["G3"] });
    json!({ "look": "first", "lead": lead, "next": next, "played": played, "comparisons": [] })
}

fn with_second_look(mut finding: Value, cost: f32, line: &[&str]) -> Value {
    let reasons = json!([{ "kind": "group-dies", "stones": ["C7", "G3", "Z25"] }]);
    let best = json!({ "action": play(line[0]), "line": line });
    finding["look"] = json!("second");
    finding["comparisons"] =
        json!([{ "look": "second", "best": best, "cost": cost, "reasons": reasons }]);
    finding
}

fn with_analysis<T>(sgf: &str, findings: &[Value], read: impl Fn(&Analysis<'_>) -> T) -> T {
    let (record, reviewer) = (Record::read(sgf.as_bytes()).unwrap(), Reviewer::default());
    let found = findings.iter().enumerate().map(|(node, finding)| {
        serde_json::from_value(json!({ "node": node, "finding": finding })).unwrap()
    });
    read(&Analysis::new(&record, &reviewer).unwrap().with_findings(found.collect()).unwrap())
}

#[test]
fn only_a_second_look_names_a_mistake() {
    let mut findings = [finding(0, 0.0), finding(1, -1.0), finding(2, 5.0), finding(3, -25.0)];
    let summary = |findings: &[Value]| {
        with_analysis(GAME, findings, |analysis| {
            let report = analysis.report();
            let grades = Vec::from_iter(report.verdicts.iter().filter_map(|it| it.grade));
            let next = Vec::from_iter(analysis.next_tasks().iter().map(|it| (it.node, it.look)));
            (grades, report.mistakes, next)
        })
    };
    let first = vec![Grade::Good, Grade::Best, Grade::Doubtful];
    assert_eq!(summary(&findings), (first, vec![], vec![(3, Look::Second), (2, Look::Second)]));

    findings[2] = with_second_look(findings[2].clone(), 3.9, &["E5"]);
    findings[3] = with_second_look(findings[3].clone(), 12.0, &["D4"]);
    let second = vec![Grade::Good, Grade::Doubtful, Grade::Blunder];
    assert_eq!(summary(&findings), (second, vec![3], vec![(3, Look::Deep)]));
}

fn annotated(sgf: &str, findings: &[Value]) -> String {
    with_analysis(sgf, findings, |analysis| analysis.annotated(Language::English).unwrap().to_sgf())
}

#[test]
fn notes_are_added_to_what_the_record_has_and_only_once() {
    let findings = [
        finding(0, 0.0),
        with_second_look(finding(1, -6.0), 6.0, &["E5", "F5", "E5", "A1"]),
        finding(2, -6.0),
        with_second_look(finding(3, -18.0), 12.0, &["E5", "F5"]),
    ];
    let sgf = annotated(GAME, &findings);
    let flat = sgf.replace('\n', " ");
    for part in [
        "B[cc]C[Mine \\] too  Dango: Mistake. Better by about 6.0 points: E5. The 3 stones at C7",
        "White leads by about 6.0 points.]TR[cc][gg]DO[]V[-6.0]",
        ";W[gg]TE[1]V[-6.0]C[Dango: Best move.",
        ";B[cg]XY[kept]BM[2]",
        // The user's variation is the advice, and stays as it was.
        "(;B[ee]))",
        // The line stops at its first illegal move.
        "(;B[ee]C[Dango: The better move.];W[fe]))",
    ] {
        assert!(flat.contains(part), "{part} is not in {flat}");
    }
    assert_eq!(annotated(&sgf, &findings), sgf);
}
