//! A review in words, for the page, the command line and annotated records alike.

use dango_rules::{Color, Decision, Language};

use super::reasons::{Reason, ReasonKind};
use super::verdict::Grade;

/// A move as its points, such as `Q16`, or as a word.
pub fn describe_action(action: &Decision, language: Language) -> String {
    let (english, russian) = match action {
        Decision::Play { points } if !points.is_empty() => {
            return points.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        }
        Decision::Play { .. } => ("pass", "пас"),
        Decision::Draw { .. } => ("draw", "взять карту"),
        Decision::Free {} => ("free", "свободная карта"),
        Decision::Block { first: false } => ("block", "блок"),
        Decision::Block { first: true } => ("block first", "блок первого хода"),
        Decision::Resign {} => ("resign", "сдаться"),
    };
    choose(language, english, russian).into()
}

/// A grade's name.
pub fn describe_grade(grade: Grade, language: Language) -> &'static str {
    let (english, russian) = match grade {
        Grade::Best => ("Best move", "Лучший ход"),
        Grade::Good => ("Good move", "Хороший ход"),
        Grade::Doubtful => ("Doubtful move", "Сомнительный ход"),
        Grade::Mistake => ("Mistake", "Ошибка"),
        Grade::Blunder => ("Big mistake", "Грубая ошибка"),
    };
    choose(language, english, russian)
}

/// Black's lead as a sentence.
pub fn describe_lead(lead: f32, language: Language) -> String {
    let (leader, margin) = if lead > 0.0 { (Color::Black, lead) } else { (Color::White, -lead) };
    let margin = points(margin, language);
    match (language, leader) {
        _ if lead == 0.0 => choose(language, "The game is even.", "Игра равная.").into(),
        (Language::Russian, Color::Black) => format!("Чёрные впереди примерно на {margin}."),
        (Language::Russian, Color::White) => format!("Белые впереди примерно на {margin}."),
        _ => format!("{} leads by about {margin}.", leader.name()),
    }
}

pub(super) fn describe_advice(best: &Decision, cost: f32, language: Language) -> String {
    let (best, cost) = (describe_action(best, language), points(cost, language));
    match language {
        Language::Russian => format!("Лучше примерно на {cost}: {best}."),
        _ => format!("Better by about {cost}: {best}."),
    }
}

pub(super) fn describe_variation(language: Language) -> &'static str {
    choose(language, "The better move.", "Так было лучше.")
}

/// Says that the leads come from a search that is too weak on this board.
pub(super) fn describe_roughness(language: Language) -> &'static str {
    choose(
        language,
        "The leads are rough, and moves of Go have no grades: no neural network judged them.",
        "Перевес оценён грубо, а ходы го остались без оценок: нейросеть их не проверяла.",
    )
}

pub(super) fn describe_reason(reason: &Reason, best: &Decision, language: Language) -> String {
    let (count, best) = (reason.stones.len(), describe_action(best, language));
    let at = reason.stones.first().map(ToString::to_string).unwrap_or_default();
    match language {
        Language::Russian => russian_reason(reason.kind, count, &at, &best),
        _ => english_reason(reason.kind, count, &at, &best),
    }
}

fn english_reason(kind: ReasonKind, count: usize, at: &str, best: &str) -> String {
    let form = |one: &'static str, several: &'static str| if count == 1 { one } else { several };
    let stones =
        if count == 1 { format!("stone at {at}") } else { format!("{count} stones at {at}") };
    let (was, them) = (form("was", "were"), form("it", "them"));
    match kind {
        ReasonKind::MissedCapture => format!("The {stones} could have been captured with {best}."),
        ReasonKind::LeftInAtari => {
            format!("The {stones} {was} in atari, and can now be captured. {best} saves {them}.")
        }
        ReasonKind::SelfAtari => {
            format!("This move leaves its own {stones} in atari: the next move can capture {them}.")
        }
        ReasonKind::RanInLadder => {
            format!(
                "The {stones} can't run away: a ladder, one atari after another, captures {them}."
            )
        }
        ReasonKind::AllowedLadder => {
            format!("The {stones} can now be caught in a ladder. {best} prevents that.")
        }
        ReasonKind::FailedLadder => {
            format!("This ladder doesn't work: the {stones} {} away.", form("gets", "get"))
        }
        ReasonKind::MissedLadder => format!("{best} would have caught the {stones} in a ladder."),
        ReasonKind::GroupDies => {
            format!("The {stones} now {}. {best} keeps {them} alive.", form("dies", "die"))
        }
        ReasonKind::MissedKill => {
            format!("The {stones} now {}. {best} would have killed {them}.", form("lives", "live"))
        }
        ReasonKind::GroupInDanger => {
            format!("The {stones} {} now in danger. {best} keeps {them} safe.", form("is", "are"))
        }
        ReasonKind::MissedAttack => format!("{best} would have put the {stones} in danger."),
        ReasonKind::AlreadyDead => {
            format!("The {stones} {was} dead already, so there was no need to attack {them}.")
        }
        ReasonKind::EarlyPass => format!("It was too early to pass: {best} still wins points."),
        ReasonKind::BiggerPoint => format!("The biggest point was elsewhere, at {best}."),
    }
}

fn russian_reason(kind: ReasonKind, count: usize, at: &str, best: &str) -> String {
    let form = |one: &'static str, several: &'static str| if count == 1 { one } else { several };
    let size = if count == 1 { String::new() } else { format!(" ({})", russian_stones(count)) };
    let subject = format!("{} {at}{size}", form("Камень", "Группа"));
    let object = format!("{} {at}{size}", form("камень", "группу"));
    let it = form("его", "её");
    match kind {
        ReasonKind::MissedCapture => format!("Ходом {best} можно было захватить {object}."),
        ReasonKind::LeftInAtari => format!(
            "{subject} {} в атари, и теперь {it} можно захватить. Ход {best} {it} спасает.",
            form("стоял", "стояла")
        ),
        ReasonKind::SelfAtari => format!(
            "Этот ход оставляет {} {object} в атари: следующим ходом {it} можно захватить.",
            form("свой же", "свою же")
        ),
        ReasonKind::RanInLadder => {
            format!("{subject} не убежит: {it} ловят лестницей, атари за атари.")
        }
        ReasonKind::AllowedLadder => {
            format!("Теперь {object} можно поймать лестницей. Ход {best} этого не допускает.")
        }
        ReasonKind::FailedLadder => format!("Эта лестница не работает. {subject} убегает."),
        ReasonKind::MissedLadder => format!("Ходом {best} можно было поймать {object} лестницей."),
        ReasonKind::GroupDies => format!("{subject} теперь погибает. Ход {best} {it} спасает."),
        ReasonKind::MissedKill => {
            format!("{subject} теперь выживает. Ходом {best} {it} можно было убить.")
        }
        ReasonKind::GroupInDanger => {
            format!("{subject} теперь в опасности. Ход {best} {it} защищает.")
        }
        ReasonKind::MissedAttack => {
            format!("Ходом {best} можно было поставить {object} под угрозу.")
        }
        ReasonKind::AlreadyDead => {
            format!("{subject} и так {}, нападать было незачем.", form("мёртв", "мертва"))
        }
        ReasonKind::EarlyPass => format!("Пасовать было рано: ход {best} ещё приносит очки."),
        ReasonKind::BiggerPoint => format!("Самый большой ход был в другом месте: {best}."),
    }
}

fn russian_stones(count: usize) -> String {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) => "камней",
        (_, 1) => "камень",
        (_, 2..=4) => "камня",
        _ => "камней",
    };
    format!("{count} {noun}")
}

/// With a decimal, the noun has one form in either language.
fn points(points: f32, language: Language) -> String {
    match language {
        Language::Russian => format!("{points:.1} очка").replace('.', ","),
        _ => format!("{points:.1} points"),
    }
}

fn choose(language: Language, english: &'static str, russian: &'static str) -> &'static str {
    if language == Language::Russian { russian } else { english }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stones_are_counted_in_the_right_form() {
        assert_eq!(
            [2, 5, 11, 12, 21, 24, 111].map(russian_stones),
            [
                "2 камня",
                "5 камней",
                "11 камней",
                "12 камней",
                "21 камень",
                "24 камня",
                "111 камней"
            ]
        );
        let dies = |count| english_reason(ReasonKind::GroupDies, count, "B2", "A1");
        assert_eq!(dies(1), "The stone at B2 now dies. A1 keeps it alive.");
        assert_eq!(dies(5), "The 5 stones at B2 now die. A1 keeps them alive.");
        assert_eq!(
            russian_reason(ReasonKind::MissedCapture, 3, "B2", "A1"),
            "Ходом A1 можно было захватить группу B2 (3 камня)."
        );
    }
}
