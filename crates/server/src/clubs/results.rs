//! A club's results as CSV, for a spreadsheet.

use dango_rules::Color;
use serde::Deserialize;
use time::OffsetDateTime;
use utoipa::ToSchema;

use super::ClubGame;

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ResultsLanguage {
    #[default]
    En,
    /// With semicolons and decimal commas, as a Russian spreadsheet expects.
    Ru,
}

struct Words {
    delimiter: u8,
    decimal_mark: &'static str,
    columns: &'static str,
    games: [&'static str; 2],
    computer: &'static str,
}

const ENGLISH: Words = Words {
    delimiter: b',',
    decimal_mark: ".",
    columns: "Date|Game|Size|Black|White|Winner|Result|Moves|Stones|Steps|Komi|\
        Black's rating|White's rating|Id",
    games: ["Dango", "Go"],
    computer: "Computer",
};
const RUSSIAN: Words = Words {
    delimiter: b';',
    decimal_mark: ",",
    columns: "Дата|Игра|Доска|Чёрные|Белые|Победитель|Результат|Ходов|Камней форы|Ступеней форы|\
        Коми|Рейтинг чёрных|Рейтинг белых|Партия",
    games: ["Данго", "Го"],
    computer: "Компьютер",
};

/// A row for each game that has a result, in the order given.
pub(crate) fn results_csv<'a>(
    games: impl Iterator<Item = &'a ClubGame>,
    language: ResultsLanguage,
) -> csv::Result<Vec<u8>> {
    let words = if let ResultsLanguage::Ru = language { RUSSIAN } else { ENGLISH };
    let mut file = csv::WriterBuilder::new()
        .delimiter(words.delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(words.columns.split('|'))?;
    for game in games {
        let Some(result) = game.result.as_deref().filter(|&it| it != "Void") else { continue };
        let (terms, number) = (&game.terms, |it: Option<i64>| it.map(|it| it.to_string()));
        let [black, white] = Color::BOTH.map(|color| match &game.sides[color] {
            side if side.member.is_none() => words.computer.to_owned(),
            side => as_text(side.name.as_deref().unwrap_or_default()),
        });
        let winner = [("B", &black), ("W", &white)].into_iter().find(|it| result.starts_with(it.0));
        let date = OffsetDateTime::from_unix_timestamp(game.created / 1000).ok();
        let row = [
            date.map(|time| time.date().to_string()),
            Some(words.games[usize::from(terms.game == "go")].to_owned()),
            Some(terms.size.to_string()),
            Some(black.clone()),
            Some(white.clone()),
            winner.map(|(_, name)| name.clone()),
            Some(result.to_owned()),
            number(game.moves),
            Some(terms.handicap.to_string()),
            terms.cards.as_ref().map(|cards| cards.steps.to_string()),
            Some(terms.komi.to_string().replace('.', words.decimal_mark)),
            number(game.sides.black.rating),
            number(game.sides.white.rating),
            // An id of digits alone would be rounded.
            Some(format!("/game/{}", game.id)),
        ];
        file.write_record(row.map(Option::unwrap_or_default))?;
    }
    file.into_inner().map_err(|cause| cause.into_error().into())
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
/// One that splits at another delimiter must find no formula inside the name either.
fn as_text(name: &str) -> String {
    let is_truth = ["true", "false", "истина", "ложь"].contains(&&*name.to_lowercase());
    let needs_mark = is_truth || name.starts_with(|first: char| !first.is_alphabetic());
    let mut text = String::from(if needs_mark { "'" } else { "" });
    for character in name.chars() {
        if "=+-@".contains(character) && text.trim_end_matches([' ', '"']).ends_with([',', ';']) {
            text.push('\'');
        }
        text.push(character);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe() {
        for name in ["Аня", "Anne-Marie O'Neil", "Ivanov, Ivan", ""] {
            assert_eq!(as_text(name), name);
        }
        for name in ["=1+1", "+7", "-Аня-", "@x", "007", "3/4", "TRUE", "＝1"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a;=1"), "a;'=1");
    }
}
