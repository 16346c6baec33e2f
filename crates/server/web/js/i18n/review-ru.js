// The review in Russian.

/** @import { reviewEn } from "./review-en.js" */
import { ru } from "./ru.js";

/** @type {typeof reviewEn} */
export const reviewRu = {
  title: "Разбор",
  drop: "Перетащите сюда файл SGF, GIB или NGF.",
  chooseFile: "Выбрать файл",
  paste: "Или вставьте запись партии",
  open: "Открыть",
  backToRecord: "К прежней записи",
  replaceQuestion: "В прежней записи есть ваши правки. Открыть вместо неё другую?",
  replace: "Открыть другую",
  whichGame: (games) => `Партий в файле: ${games}. Показать партию номер`,
  warnings: "Замечания к записи",

  steps: { first: "В начало", back: "Назад", next: "Вперёд", last: "В конец" },
  slider: "Ход",
  start: "Начало партии",
  move: (number) => `Ход ${number}`,
  tryByClicking: "Листайте партию или сыграйте на доске, чтобы попробовать свой ход.",
  tryMove: "Попробовать другой ход",
  chooseCard: "Выберите, какую карту вытянуть.",
  blockFirst: "Блок первого хода",
  returnToGame: "Вернуться к партии",
  showsNumbers: "Номера ходов",
  showsOwners: "Где чья территория",

  comment: "Комментарий",
  commentLabel: "К этой позиции",
  save: "Сохранить",
  playOn: "Доиграть",
  playOnTitle: "Доиграть с этого места",
  undo: "Отменить правку",
  saveRecord: "Скачать SGF",
  saveDiagram: "Диаграмма",
  openAnother: "Другая запись",

  analysis: "Анализ",
  analyse: "Проанализировать партию",
  goOn: "Продолжить",
  stop: "Пауза",
  aboutGo: "Узнайте, кто вёл в счёте, где чья территория и какие ходы обошлись дороже всего.",
  aboutDango: "Узнайте, кто вёл в счёте, какие ходы обошлись дороже всего и сколько решило везение.",
  graph: "Перевес по ходу партии",
  lead: (color, points) => `${ru.common.colors[color]} здесь впереди примерно на ${points}.`,
  luck: "Везение в картах",
  skill: "Мастерство",
  luckCaption: "Очки, выигранные или потерянные на своих ходах, по оценке компьютера.",
  split: (luck, skill) => `Везение ${luck}, мастерство ${skill}.`,
  costliest: "Самые дорогие ошибки",
  noMistakes: "Дорогих ошибок компьютер не нашёл.",
  better: (move) => `Лучше: ${move}`,
  betterBy: (move, points) => `Лучше примерно на ${points}: ${move}.`,
  pass: "пас",
  block: "блок",
  freeCard: "свободная карта",

  refusals: {
    "too-large": "В браузере открываются файлы до 4 МБ. Файлы побольше читает команда «dango convert».",
    "record-too-long": "В этой партии слишком много ходов и вариантов для браузера.",
    "no-such-record": "В файле нет партии с таким номером.",
  },
};
