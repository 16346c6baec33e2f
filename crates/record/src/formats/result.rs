//! Reads a game's result from a server's sentence in English, Japanese, Chinese, Korean or Thai.

const BLACK: &[&str] = &["black", "黒", "黑", "흑", "ดำ"];
const WHITE: &[&str] = &["white", "白", "백", "ขาว"];
const WINS: &[&str] = &["win", "won", "勝", "胜", "승", "ชนะ"];
const LOSES: &[&str] = &["lose", "lost", "負", "负", "敗", "败", "패", "แพ้"];
const DRAW: &[&str] = &["draw", "jigo", "持碁", "ジゴ", "和棋", "和局", "무승부"];
const RESIGNATION: &[&str] = &["resign", "中押", "投了", "中盘", "中盤", "불계", "기권", "ยอม"];
const TIME: &[&str] = &["time", "時間", "时间", "超时", "超時", "시간", "เวลา"];
const FORFEIT: &[&str] = &["forfeit", "反則", "犯规", "반칙"];
const HALF: &[&str] = &["half", "半", "반집", "집반"];
const MOVES: &[&str] = &["move", "手", "수"];

/// The value of `RE` for a sentence such as `White 4Win >> White(48):Black(44)` or `黒2目半勝ち`.
pub(super) fn from_sentence(sentence: &str) -> Option<String> {
    let sentence = sentence.to_lowercase();
    // Each side's total follows the arrows.
    let (sentence, totals) = sentence.split_once(">>").unwrap_or((&sentence, ""));
    if find(sentence, DRAW).is_some() {
        return Some("0".into());
    }
    let (wins, loses) = (find(sentence, WINS), find(sentence, LOSES));
    // A counted game may name only the winner and the margin.
    let verdict = wins.or(loses).or((!totals.is_empty()).then_some(sentence.len()))?;
    let named_last =
        |words: &[&str]| words.iter().filter_map(|word| sentence[..verdict].rfind(word)).max();
    let (black, white) = (named_last(BLACK), named_last(WHITE));
    let subject = black.max(white)?;
    let has_lost = wins.is_none() && loses.is_some();
    let winner = if (black > white) != has_lost { 'B' } else { 'W' };
    let reason = [(RESIGNATION, "R"), (TIME, "T"), (FORFEIT, "F")]
        .into_iter()
        .find_map(|(words, letter)| find(sentence, words).map(|_| letter.to_owned()));
    Some(format!("{winner}+{}", reason.or_else(|| margin(&sentence[subject..]))?))
}

fn find(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}

/// The margin in a text: its only number that is not a count of moves. Empty if there is none, and
/// `None` if there are several.
fn margin(text: &str) -> Option<String> {
    let is_in_number = |mark: char| mark.is_ascii_digit() || ".,".contains(mark);
    let (mut rest, mut points) = (text, None);
    while let Some(start) = rest.find(|mark: char| mark.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(is_in_number);
        let number = rest[start..rest.len() - after.len()].trim_end_matches(['.', ',']);
        let counts_moves = MOVES.iter().any(|word| after.trim_start().starts_with(word));
        if !counts_moves && points.replace(number.replace(',', ".").parse::<f64>().ok()?).is_some()
        {
            return None;
        }
        rest = after;
    }
    if find(text, HALF).is_some() {
        points = Some(points.unwrap_or(0.0).trunc() + 0.5);
    }
    Some(points.map(|points| points.to_string()).unwrap_or_default())
}
