//! The findings of one or more journals, as data, a table or CSV.

use std::collections::BTreeMap;
use std::fmt;

use super::finding::{Finding, list};
use super::journal::Sample;
use super::questions::Samples;
use super::{Journal, LabError, Plan, Question, plot};

/// The answer to a question. It prints as a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    question: Question,
    title: String,
    findings: Vec<Finding>,
}

impl Report {
    /// Pools the journals that have the same set-up, and puts different set-ups side by side. A game
    /// that stands in several journals counts once.
    pub fn of(journals: &[Journal]) -> Result<Self, LabError> {
        let question = journals.first().ok_or(LabError::TooFewGames)?.plan().study;
        let mut pools: Vec<(&Plan, BTreeMap<_, &Sample>)> = Vec::new();
        for journal in journals {
            let found = pools.iter().position(|(plan, _)| *plan == journal.plan());
            let pool = match found {
                Some(index) => &mut pools[index],
                None => pools.push_mut((journal.plan(), BTreeMap::new())),
            };
            pool.1.extend(journal.samples());
        }
        let descriptions: Vec<_> = pools.iter().map(|(plan, _)| plan.descriptions()).collect();
        let is_shared =
            |index: usize| descriptions.iter().all(|own| own[index] == descriptions[0][index]);
        let words = |own: &[String], shared: bool| {
            list((0..own.len()).filter(|&index| is_shared(index) == shared).map(|i| &*own[i]))
        };
        let mut findings = Vec::new();
        for (number, (plan, pool)) in pools.into_iter().enumerate() {
            if plan.study != question {
                return Err(LabError::MixedQuestions);
            } else if pool.len() < 2 {
                return Err(LabError::TooFewGames);
            }
            let mut set_up = words(&descriptions[number], false);
            // Two decks can have one name.
            if descriptions[..number].contains(&descriptions[number]) {
                set_up = list([set_up.as_str(), &format!("set-up {}", number + 1)]);
            } else if set_up.is_empty() && descriptions.len() > 1 {
                set_up = "base".into();
            }
            let found = question.findings(plan, &Samples(pool.into_values().collect()));
            findings.extend(found.map(|found| Finding { set_up: set_up.clone(), ..found }));
        }
        let place = |one: &Finding| {
            let topic = findings.iter().position(|other| other.topic == one.topic);
            let is_row = |other: &Finding| other.topic == one.topic && other.subject == one.subject;
            (topic, findings.iter().position(is_row))
        };
        let mut ordered = findings.clone();
        ordered.sort_by_cached_key(place);
        let title = list([&*format!("Study: {question}"), &words(&descriptions[0], true)]);
        Ok(Self { question, title, findings: ordered })
    }

    /// What was asked.
    pub fn question(&self) -> Question {
        self.question
    }

    /// Every estimate, by topic and subject. Those with too few games are left out.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// For [`Question::Komi`]: the komi that evens the mean margin, for each set-up.
    pub fn fair_komi(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|found| found.subject == super::questions::FAIR_KOMI)
    }

    /// A row of headings, and a row for each finding.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("set_up,topic,subject,series,unit,estimate,low,high,games\n");
        for found in &self.findings {
            let Finding { estimate, interval: [low, high], games, .. } = found;
            let unit = format!("{:?}", found.unit).to_lowercase();
            let words = [&found.set_up, found.topic, &found.subject, found.series, &unit].map(cell);
            csv += &format!("{},{estimate},{low},{high},{games}\n", words.join(","));
        }
        csv
    }

    /// A plot of every finding with its interval.
    pub fn to_svg(&self) -> String {
        plot::draw(&self.title, &self.findings)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}\nEach estimate has its 95% interval, and the games that it rests on.",
            self.title
        )?;
        for topic in self.findings.chunk_by(|a, b| a.topic == b.topic) {
            let label = |found: &Finding| list([&*found.subject, &found.case()]);
            let width = topic.iter().map(|found| label(found).chars().count()).max().unwrap_or(0);
            writeln!(f, "\n{}", topic[0].topic)?;
            for found in topic {
                let [estimate, low, high] =
                    [found.estimate, found.interval[0], found.interval[1]].map(|v| found.spell(v));
                let (label, games) = (label(found), found.games);
                writeln!(f, "  {label:width$} {estimate:>7}  {low:>6} to {high:<6} {games:>6}")?;
            }
        }
        Ok(())
    }
}

/// Quotes a text, and keeps a spreadsheet from taking it for a formula.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
