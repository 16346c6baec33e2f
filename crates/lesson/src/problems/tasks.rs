//! The words of a problem, from its goal.

use dango_rules::{Card, Color, Language};
use dango_solver::Status;

use crate::{Goal, Problem, Text};

type Words = (&'static str, &'static str);

fn text((en, ru): Words) -> Text {
    Text::new(en, ru)
}

pub(super) fn task(problem: &Problem) -> Text {
    let is_black = problem.learner == Color::Black;
    let turn = match (problem.goal, is_black) {
        (Goal::MarkSafe, true) => ("You are Black.", "Вы играете чёрными."),
        (Goal::MarkSafe, false) => ("You are White.", "Вы играете белыми."),
        (_, true) => ("Black to play.", "Ход чёрных."),
        (_, false) => ("White to play.", "Ход белых."),
    };
    let parts: Vec<Text> =
        [Some(text(turn)), Some(aim(problem)), cards(problem)].into_iter().flatten().collect();
    let join =
        |language| Vec::from_iter(parts.iter().map(|part| part.in_language(language))).join(" ");
    Text::new(join(Language::English), join(Language::Russian))
}

fn aim(problem: &Problem) -> Text {
    let is_one = problem.marked.len() == 1;
    let chains = problem.board.groups_at(problem.marked).components().count();
    text(match (problem.goal, problem.result) {
        (Goal::Capture, _) if problem.marked.is_empty() => match problem.count {
            Some(count @ 2..) => {
                let noun = if count % 10 == 1 && count % 100 != 11 {
                    "камня"
                } else {
                    "камней"
                };
                return Text::new(
                    format!("Capture at least {count} stones."),
                    format!("Возьмите не меньше {count} {noun}."),
                );
            }
            _ => ("Find the capture.", "Найдите взятие."),
        },
        (Goal::Trap | Goal::Escape | Goal::Link | Goal::Cut, Some(Status::Ko)) => {
            ("Start a ko for the marked stones.", "Начните ко за отмеченные камни.")
        }
        (Goal::Trap, _) if chains > 1 => {
            ("Capture one of the marked groups.", "Возьмите одну из отмеченных групп.")
        }
        (Goal::Trap | Goal::Capture, _) if is_one => {
            ("Capture the marked stone.", "Возьмите отмеченный камень.")
        }
        (Goal::Trap | Goal::Capture, _) => {
            ("Capture the marked stones.", "Возьмите отмеченные камни.")
        }
        (Goal::Escape, _) if is_one => ("Save the marked stone.", "Спасите отмеченный камень."),
        (Goal::Escape, _) => ("Save the marked stones.", "Спасите отмеченные камни."),
        (Goal::Link, _) => ("Connect the marked stones.", "Соедините отмеченные камни."),
        (Goal::Cut, _) => ("Cut the marked stones apart.", "Разрежьте отмеченные камни."),
        (Goal::Kill, Some(Status::Ko)) => (
            "Attack the marked group: you can get a ko.",
            "Атакуйте отмеченную группу: можно добиться ко.",
        ),
        (Goal::Kill, Some(Status::Seki)) => (
            "Leave the marked group no territory: you can get a seki.",
            "Оставьте отмеченную группу без территории: можно добиться сэки.",
        ),
        (Goal::Kill, _) => ("Kill the marked group.", "Убейте отмеченную группу."),
        (Goal::Live, Some(Status::Ko)) => (
            "Fight for the marked group: you can get a ko.",
            "Боритесь за отмеченную группу: можно добиться ко.",
        ),
        (Goal::Live, Some(Status::Seki)) => {
            ("Save the marked group with a seki.", "Спасите отмеченную группу с помощью сэки.")
        }
        (Goal::Live | Goal::TwoEyes, _) => {
            ("Make the marked group live.", "Обеспечьте жизнь отмеченной группе.")
        }
        (Goal::Endgame, _) => (
            "The game is nearly over. Play the biggest move.",
            "Партия почти окончена. Сделайте самый большой ход.",
        ),
        (Goal::MarkSafe, _) => (
            "Of the groups with a triangle, pick those that the next card can’t capture.",
            "Из групп с треугольником выберите те, которые следующая карта взять не сможет.",
        ),
        _ => ("Find the best move.", "Найдите лучший ход."),
    })
}

fn cards(problem: &Problem) -> Option<Text> {
    problem.cards.first()?;
    let names = |language, quotes: [char; 2], between| {
        let quoted = |card: &Card| format!("{}{}{}", quotes[0], card.name(language), quotes[1]);
        Vec::from_iter(problem.cards.iter().map(quoted)).join(between)
    };
    let between = if problem.goal == Goal::MarkSafe { ", " } else { " + " };
    let (en, ru) = (
        names(Language::English, ['“', '”'], between),
        names(Language::Russian, ['«', '»'], between),
    );
    let (en_rest, ru_rest) = if problem.goal.is_read() {
        (" After this turn it is ordinary Go.", " После этого хода идёт обычное го.")
    } else {
        ("", "")
    };
    Some(match problem.goal {
        Goal::MarkSafe => Text::new(
            format!("The opponent has these cards left: {en}."),
            format!("У соперника остались карты: {ru}."),
        ),
        _ if problem.blockable.is_some() => Text::new(
            format!("Block the last move, or draw your last card, {en}?{en_rest}"),
            format!("Заблокировать последний ход или взять последнюю карту — {ru}?{ru_rest}"),
        ),
        _ => Text::new(format!("Your card: {en}.{en_rest}"), format!("Ваша карта: {ru}.{ru_rest}")),
    })
}

pub(super) fn hint(problem: &Problem) -> Text {
    text(match problem.goal {
        _ if problem.blockable.is_some() => (
            "A block is your whole turn, and then the opponent moves again. Was the group safe before?",
            "Блок — это весь ваш ход, потом соперник ходит снова. Была ли группа в безопасности раньше?",
        ),
        Goal::MarkSafe => (
            "A card captures a group if it covers all its liberties at once. Turn and flip each shape.",
            "Карта берёт группу, если закрывает все её дамэ сразу. Поворачивайте и отражайте каждую форму.",
        ),
        _ if problem.cards.contains(&Card::Replace) => (
            "Which two stones hold the group together, or give it its liberties and eyes?",
            "Какие два камня скрепляют группу или дают ей дамэ и глаза?",
        ),
        _ if !problem.cards.is_empty() => (
            "One stone would not be enough. Look for points that have to be taken together.",
            "Одного камня здесь мало. Ищите пункты, которые нужно занять одновременно.",
        ),
        Goal::Capture => (
            "Look for stones that have only one liberty.",
            "Ищите камни, у которых осталось одно дамэ.",
        ),
        Goal::Trap => (
            "Where would the stones run? Close that way first.",
            "Куда побегут камни? Сначала закройте этот путь.",
        ),
        Goal::Escape => (
            "Count the liberties after each try: yours, and those of the stones round you.",
            "После каждой попытки считайте дамэ: свои и у камней, которые вас окружают.",
        ),
        Goal::Link | Goal::Cut => (
            "Find the point where the other side would like to play.",
            "Найдите пункт, куда хотел бы сыграть соперник.",
        ),
        Goal::Kill => (
            "Make the eye space smaller from outside, or take the point that would split it in two.",
            "Сожмите глазное пространство снаружи или займите пункт, который делит его надвое.",
        ),
        Goal::Live | Goal::TwoEyes => (
            "Make the eye space larger, or take the point that splits it in two.",
            "Расширьте глазное пространство или займите пункт, который делит его надвое.",
        ),
        Goal::Endgame => (
            "Where would the opponent’s next move cost you most?",
            "Где следующий ход соперника обойдётся вам дороже всего?",
        ),
        _ => ("Find the weakest stones on the board.", "Найдите самые слабые камни на доске."),
    })
}

pub(super) fn praise(problem: &Problem) -> Option<Text> {
    Some(text(match (problem.goal, problem.result) {
        (Goal::BestMove | Goal::Capture, _) => return None,
        (_, Some(Status::Ko)) => (
            "It is a ko, and nothing better was to be had.",
            "Получается ко, а большего здесь не добиться.",
        ),
        (_, Some(Status::Seki)) => (
            "It is a seki: neither side can capture.",
            "Получается сэки: никто никого не может взять.",
        ),
        (Goal::Trap, _) => ("There is no escape.", "Бежать некуда."),
        (Goal::Escape, _) => ("Your stones can’t be caught now.", "Теперь ваши камни не поймать."),
        (Goal::Link, _) => ("Your stones can’t be cut now.", "Теперь ваши камни не разрезать."),
        (Goal::Cut, _) => ("The stones can’t connect.", "Камни не смогут соединиться."),
        (Goal::Kill, _) => {
            ("The group can’t make two eyes.", "Группа не сможет построить два глаза.")
        }
        (Goal::Endgame, _) => ("No move keeps more points.", "Больше очков не даёт ни один ход."),
        (Goal::MarkSafe, _) => {
            ("None of these cards reaches them.", "Ни одна из этих карт их не достанет.")
        }
        _ => ("Your group is alive.", "Ваша группа жива."),
    }))
}
