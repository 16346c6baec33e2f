//! The words on the sheets, in each language.

use dango_rules::{Color, Language};

pub(crate) struct Words {
    /// The language's BCP 47 tag.
    pub(crate) tag: &'static str,
    pub(crate) dango: &'static str,
    black: &'static str,
    white: &'static str,
    pub(crate) actual_size: &'static str,
    pub(crate) long_edge: &'static str,
    pub(crate) summary_title: &'static str,
    /// The text of the rules. `sheets::rules` describes its format.
    pub(crate) rules: &'static str,
    pub(crate) ruling: &'static str,
    pub(crate) then_shapes: &'static str,
    pub(crate) pack_title: &'static str,
    pub(crate) pack_note: &'static str,
    pub(crate) ranks: [&'static str; 9],
    pub(crate) left_out: &'static str,
    pub(crate) full_stones: &'static str,
    pub(crate) small_stones: &'static str,
    pub(crate) left_half: &'static str,
    pub(crate) right_half: &'static str,
    pub(crate) triangles: &'static str,
    pub(crate) marked_on_9: &'static str,
    pub(crate) whole_on_9: &'static str,
    pub(crate) lessons: &'static str,
    pub(crate) scan: &'static str,
    pub(crate) no_code: &'static str,
    pub(crate) pack_on_9: &'static str,
    pub(crate) set_numbers: &'static str,
    pub(crate) paper_stones: &'static str,
    pub(crate) for_full_boards: &'static str,
    pub(crate) for_small_board: &'static str,
    pub(crate) name: &'static str,
    pub(crate) answers: &'static str,
    pub(crate) at: &'static str,
    pub(crate) pass: &'static str,
    pub(crate) no_stones: &'static str,
    pub(crate) ringed: &'static str,
}

impl Words {
    pub(crate) fn of(language: Language) -> &'static Self {
        if language == Language::Russian { &RUSSIAN } else { &ENGLISH }
    }

    pub(crate) fn side(&self, color: Color) -> &'static str {
        if color == Color::Black { self.black } else { self.white }
    }
}

const ENGLISH: Words = Words {
    tag: "en",
    dango: "Dango",
    black: "Black",
    white: "White",
    actual_size: "Print at 100%: a card is 63×88 mm.",
    long_edge: "Flip on the long edge.",
    summary_title: "Dango: the rules on one page",
    rules: include_str!("sheets/rules/en.txt"),
    ruling: "* Our ruling, on a point that the rules of 1996 leave open.",
    then_shapes: "then the shapes with most stones (White chooses among equals)",
    pack_title: "Dango with an ordinary pack of cards",
    pack_note: "Each player shuffles a 36-card pack, six to ace, and looks up each card here. For a \
        shape, put all its stones on empty points, in your colour, turned or flipped as you like. \
        The game was first played this way in Kazan; which card means what is our choice.",
    ranks: ["6", "7", "8", "9", "10", "J", "Q", "K", "A"],
    left_out: "Leave this card out.",
    full_stones: "For ordinary stones. Print at 100%: the lines are 22 mm apart.",
    small_stones: "For small stones, buttons or beans, up to 15 mm.",
    left_half: "Left half. Cut along the last line, G, and tape it onto line G of the right half.",
    right_half: "Right half. Print at 100%: the lines are 22 mm apart.",
    triangles: "In the pictures it is Black’s turn. A stone with a triangle has just been played, and one with a cross is taken off.",
    marked_on_9: "On 9×9, go once through only the cards that are marked “9×9”.*",
    whole_on_9: "On 9×9, go through it once.*",
    lessons: "Lessons on your phone. ",
    scan: "Point its camera at the code, or open:",
    no_code: "There is no QR code here, since this page was made without an address that phones can open. Ask your teacher for one, and write it down:",
    pack_on_9: "On a 9×9 board, keep only the cards that are marked “9×9” here.",
    set_numbers: "The stone on a card shows whose deck it is, and the number of its set.",
    paper_stones: "Paper stones. ",
    for_full_boards: "Cut along the straight lines. One sheet is enough for the 9×9 board, and two for the large 13×13.",
    for_small_board: "Cut along the straight lines. One sheet is enough for the small 13×13 board.",
    name: "Name",
    answers: "Answers",
    at: "at",
    pass: "pass",
    no_stones: "no stones",
    ringed: "A ringed number: that turn takes off or recolours the stone shown, or is played there once the stone is gone.",
};

const RUSSIAN: Words = Words {
    tag: "ru",
    dango: "Данго",
    black: "Чёрные",
    white: "Белые",
    actual_size: "Масштаб 100%: карта 63×88 мм.",
    long_edge: "Переворот по длинному краю.",
    summary_title: "Данго: правила на одной странице",
    rules: include_str!("sheets/rules/ru.txt"),
    ruling: "* Наше уточнение: правила 1996 года оставляют этот вопрос открытым.",
    then_shapes: "затем формы, начиная с самых больших (из равных выбирают белые)",
    pack_title: "Данго с обычной колодой карт",
    pack_note: "Каждый игрок тасует свою колоду в 36 карт и смотрит значение карты в таблице. Форму \
        ставьте целиком, своими камнями, на пустые пункты; её можно поворачивать и отражать. Так \
        начинали играть в Казани, но значения карт выбрали мы.",
    ranks: ["6", "7", "8", "9", "10", "В", "Д", "К", "Т"],
    left_out: "Уберите эту карту из колоды.",
    full_stones: "Для обычных камней. Масштаб 100%: между линиями 22 мм.",
    small_stones: "Для мелких камней, пуговиц или фасоли до 15 мм.",
    left_half: "Левая половина. Обрежьте по крайней линии G и приклейте к линии G правой половины.",
    right_half: "Правая половина. Масштаб 100%: между линиями 22 мм.",
    triangles: "На рисунках ход чёрных. Камень с треугольником только что поставлен, камень с крестиком снимают с доски.",
    marked_on_9: "На 9×9 — один круг, и только картами с пометкой «9×9».*",
    whole_on_9: "На 9×9 — один круг.*",
    lessons: "Уроки в телефоне. ",
    scan: "Наведите камеру на код или откройте:",
    no_code: "Здесь нет QR-кода: страницу сделали без адреса, который откроется на телефоне. Узнайте адрес у учителя и запишите:",
    pack_on_9: "Для доски 9×9 оставьте только карты, помеченные здесь «9×9».",
    set_numbers: "Камень на карте показывает, чья это колода, а число на нём — номер комплекта.",
    paper_stones: "Бумажные камни. ",
    for_full_boards: "Режьте по прямым линиям. Для доски 9×9 хватит одного листа, для большой 13×13 — двух.",
    for_small_board: "Режьте по прямым линиям. Для маленькой доски 13×13 хватит одного листа.",
    name: "Имя",
    answers: "Ответы",
    at: "в пункт",
    pass: "пас",
    no_stones: "без камней",
    ringed: "Номер в кольце: этот ход убирает или заменяет показанный камень либо делается на его место, когда камень снят.",
};
