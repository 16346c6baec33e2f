// The record reader's errors and warnings in Russian. The server words them in English.

/** @typedef {Record<string, any>} Detail A problem's `code`, and the values that its message names. */

/** @param {string} color */
const side = (color) => (color === "b" ? "чёрные" : "белые");

/** @type {Record<string, ((detail: Detail) => string) | undefined>} */
const SENTENCES = {
  "too-large": () => "файл слишком велик",
  "too-many-nodes": () => "в партии слишком много ходов и вариантов",
  "too-deep": () => "вариант слишком длинный",
  "too-many-games": () => "в файле слишком много партий",
  "too-many-values": () => "в партии слишком много значений свойств",
  "too-many-actions": () => "в варианте слишком много действий",
  "long-name": (d) => `у свойства ${d.property} слишком длинное имя`,
  "no-game": () => "партия не найдена: это не запись SGF, GIB, NGF или UGF",
  encrypted: (d) => `ходы зашифрованы (${d.value}): сохраните запись без шифрования`,
  unexpected: (d) => `знак «${d.found}» стоит там, где должно быть свойство, узел или скобка`,
  "no-value": (d) => `у свойства ${d.property} нет значения в квадратных скобках`,
  "unclosed-value": (d) => `значение ${d.property} не закрыто скобкой ]: возможно, файл обрезан`,
  "bad-line": (d) => `строки «${d.value}» в этом формате здесь быть не может`,
  "not-go": (d) => `это запись не го, а другой игры: GM[${d.value}]`,
  "board-size": (d) => `доска «${d.value}» не подходит: нужна квадратная, от 5 до 25 линий`,
  "two-sizes": (d) => `указаны два размера доски: ${d.first} и ${d.second}`,
  "handicap-unplaced": (d) => `указана фора ${d.stones}, но не сказано, где стоят камни`,
  "bad-move": (d) => `ход ${d.number}: пункта «${d.value}» нет на доске ${d.size}×${d.size}`,
  "bad-setup": (d) => `${d.property}[${d.value}] выходит за доску ${d.size}×${d.size}`,
  "setup-conflict": (d) => `на пункт ${d.point} разом ставятся камни обоих цветов`,
  occupied: (d) => `ход ${d.number}: ${side(d.color)} играют в занятый пункт ${d.point}`,
  unplayable: () => "из этой позиции нельзя начать игру",
  "bad-dango-value": (d) => `${d.property}[${d.value}] не может стоять в записи данго`,
  "bad-deck": () => "колода этой записи не читается",
  refused: (d) => `ход ${d.number} сделан не по правилам`,
  "board-mismatch": (d) => `ход ${d.number}: камни на ${d.point} не соответствуют картам`,
  "no-such-node": () => "в записи нет такого места",

  "guessed-encoding": (d) => `кодировка не указана; текст прочитан как ${d.encoding}`,
  "wrong-encoding": (d) => `указана кодировка «${d.declared}», но текст прочитан как ${d.encoding}`,
  "damaged-text": (d) => `часть текста не читается в кодировке ${d.encoding}`,
  unclosed: () => "партия обрывается: возможно, файл обрезан",
  unopened: () => "у партии нет открывающей скобки",
  "missing-semicolon": () => "пропущена точка с запятой; начат новый узел",
  "node-after-variation": () => "узел стоит после варианта и прочитан как ещё один вариант",
  "moves-outside": () => "ходы после последней скобки партии пропущены",
  "stray-text": (d) => `текст «${d.value}» не относится к записи и пропущен`,
  "left-out": (d) => `комментарии, начиная с «${d.value}», пропущены`,
  "unread-result": (d) => `результат «${d.value}» непонятен и сохранён как комментарий`,
  "unescaped-bracket": (d) => `скобка ] в ${d.property} не экранирована и прочитана как текст`,
  "move-in-text": (d) => `текст ${d.property} кончается чем-то похожим на ход: возможно, пропущена скобка ]`,
  "lower-case": (d) => `свойство ${d.property} прочитано как написанное заглавными`,
  repeated: (d) => `${d.property} задано ещё раз, как «${d.value}»; взято первое значение`,
  ignored: (d) => `${d.property}[${d.value}] непонятно и пропущено`,
  komi: (d) => `коми «${d.value}» прочитано как ${d.komi.toLocaleString("ru")}`,
  "unknown-rules": (d) => `правила «${d.value}» неизвестны; взяты ${d.rules}`,
  "handicap-added": (d) => `камней форы (${d.stones}) нет в записи; они поставлены на обычные пункты`,
  "handicap-moved": (d) => `в пункт ${d.point} сделан ход, поэтому камень форы поставлен на ${d.instead}`,
  "handicap-as-moves": (d) => `ходы чёрных до первого хода белых (${d.stones}) прочитаны как фора`,
  "handicap-mismatch": (d) => `указана фора ${d.declared}, а камней у чёрных в начале — ${d.stones}`,
  "colors-assumed": () => "не сказано, кто каким цветом играл; первое имя отнесено к белым",
  "move-count": (d) => `заявлено ходов: ${d.declared}, а записано ${d.found}`,
  "no-liberty": (d) => `после расстановки у группы на ${d.point} нет дамэ`,
  "out-of-turn": (d) => `ход ${d.number}: ${side(d.color)} ходят дважды подряд`,
  ko: (d) => `ход ${d.number}: ${d.point} сразу отбирает ко; ход всё же сделан`,
  superko: (d) => `ход ${d.number}: ${d.point} повторяет прежнюю позицию; ход всё же сделан`,
  suicide: (d) => `ход ${d.number}: ${d.point} — самоубийство; камни сняты`,
  "broken-variation": (d) => `вариант нельзя проиграть: ${sentence(d.fault)}`,
  "newer-format": (d) => `версия «${d.value}» формата данго неизвестна; прочитаны только камни`,
  "too-many-warnings": () => "замечаний слишком много; остальные не показаны",
};

/** @type {(detail: Detail) => string} */
const sentence = (detail) => SENTENCES[detail.code]?.(detail) ?? `ошибка в записи (${detail.code})`;

/** @param {Detail} detail */
export function recordProblemInRussian(detail) {
  return `Строка ${detail.line}: ${sentence(detail)}.`;
}
