// Russian.

/** @import { en } from "./en.js" */

const side = { b: "Чёрные", w: "Белые" };
const ofSide = { b: "чёрных", w: "белых" };
const plurals = new Intl.PluralRules("ru");

/** @param {number} value */
const number = (value) => value.toLocaleString("ru", { useGrouping: false });

/**
 * A fraction takes the form for two to four: «10,5 очка».
 * @type {(count: number, one: string, few: string, many: string) => string}
 */
const counted = (count, one, few, many) =>
  `${number(count)} ${{ one, many }[/** @type {"one"} */ (plurals.select(count))] ?? few}`;

/** @param {number} count */
const stones = (count) => counted(count, "камень", "камня", "камней");

/** @param {number} count */
const cards = (count) => counted(count, "карта", "карты", "карт");

/** @param {number} count */
const points = (count) => counted(count, "очко", "очка", "очков");

/** @type {(count: number, color: "b" | "w") => string} */
const colored = (count, color) =>
  counted(count, `${{ b: "чёрный", w: "белый" }[color]} камень`, `${ofSide[color]} камня`, `${ofSide[color]} камней`);

/** @param {string[]} vertices */
const list = (vertices) => vertices.join(", ");

/** @type {typeof en} */
export const ru = {
  locale: "ru",

  common: {
    dango: "Данго",
    go: "Го",
    colors: side,
    close: "Закрыть",
    cancel: "Отмена",
    retry: "Повторить",
    home: "На главную",
  },

  settings: {
    title: "Настройки",
    otherLanguage: "English",
    mute: "Выключить звук",
    unmute: "Включить звук",
    theme: "Тема",
    themes: { system: "Авто", light: "Светлая", dark: "Тёмная" },
    atari: "Отмечать камни в атари (осталось одно дамэ)",
    tracker: "Показывать оставшиеся карты",
    autoDraw: "Тянуть карту за меня, если нельзя сыграть отложенную",
  },

  home: {
    title: "Го с картами",
    tagline:
      "Каждый ход карта решает, какую форму поставить или какой приём сыграть. Поэтому новичок может обыграть мастера.",
    offers: {
      dango: { title: "Данго", text: "По 36 карт у каждого, доска\u00a013×13.", play: "Играть в данго с компьютером" },
      go: { title: "Го", text: "Классическая игра на малой доске 9×9.", play: "Играть в го с компьютером" },
    },
    withFriend: "С другом",
    options: "Параметры",
    review: "Разобрать запись партии",
    myGames: "Ваши партии",
    more: "Показать прежние партии",
    opponents: { "same-screen": "Вдвоём за одним экраном", person: "Два игрока" },
    resumeAt: (move) => `Продолжить с хода ${move}`,
    resumeCount: "Закончить подсчёт",
    primerTitle: "Правила за минуту",
    primer: [
      [
        "Окружите больше",
        "Чёрные и белые по очереди ставят камни на пересечения линий. Каждый пустой пункт, окружённый только вашими камнями, приносит очко.",
      ],
      [
        "Берите в плен",
        "Пустые пункты рядом с группой камней — её дамэ. Займите последнее, и группа попадёт в плен: по очку за камень.",
      ],
      [
        "Выполняйте карту",
        "В данго вы каждый ход тянете карту и обязаны её выполнить. Когда карты кончатся, ставьте по одному камню.",
      ],
      [
        "Пас и подсчёт",
        "Когда полезных ходов нет, пасуйте. Два паса подряд завершают партию. Белые ходят вторыми и получают за это коми.",
      ],
    ],
  },

  options: {
    title: "Новая партия",
    game: "Игра",
    opponent: "Соперник",
    opponents: { bot: "Компьютер", "same-screen": "Друг рядом" },
    level: "Уровень компьютера",
    color: "Ваш цвет",
    nigiri: "Нигири",
    size: "Доска",
    handicap: "Фора",
    none: "Нет",
    komi: "Коми",
    rules: "Правила",
    ruleSets: {
      simple: "Простые",
      japanese: "Японские",
      chinese: "Китайские",
      aga: "Американские (AGA)",
      "new-zealand": "Новозеландские",
      "tromp-taylor": "Тромпа — Тейлора",
    },
    deck: "Колода",
    deckName: (name, count) =>
      `${{ standard: "Стандартная", gataulin: "Гатаулина", short: "Короткая" }[name] ?? name} (${count})`,
    rounds: "Кругов",
    mirror: "Формы можно отражать",
    passing: "От полезной карты можно отказаться",
    start: "Начать партию",
  },

  levels: [
    "Первый день в го",
    "Новичок",
    "Способный новичок",
    "Любитель",
    "Опытный любитель",
    "Клубный игрок",
    "Сильный клубный игрок",
    "В полную силу",
  ],

  cards: {
    shape: "Поставьте эту форму своими камнями на пустые пункты.",
    actions: {
      "place-3": "Поставьте 3 своих камня на любые пустые пункты.",
      "place-2": "Поставьте 2 своих камня на любые пустые пункты.",
      "any-move": "Поставьте свой камень на любой пустой пункт.",
      "remove-own-3": "Уберите с доски 3 своих камня.",
      "remove-opponent-3": "Уберите с доски 3 камня соперника.",
      "place-opponent-3": "Поставьте 3 камня соперника на любые пустые пункты.",
      "miss-turn": "Ничего не происходит: вы пропускаете ход.",
      "free-card": "Отложите её. Позже она даст два хода подряд.",
      "free-block": "Отложите её. Позже она отменит последний ход соперника.",
      double: "Возьмите следующую карту и выполните её дважды.",
      alternative: "Камни, только что поставленные соперником, меняют цвет.",
      replace: "Замените любые 2 камня соперника своими.",
    },
  },

  board: {
    label: (size) =>
      `Доска ${size} на ${size}. Стрелки — перемещение, пробел — выбор пункта, B и W — список чёрных и белых камней.`,
    holds: { b: "чёрный камень", w: "белый камень", empty: "пусто" },
    stones: (color, at) => (at.length > 0 ? `${side[color]} камни: ${list(at)}.` : `Камней ${ofSide[color]} нет.`),
    staged: (at) => `Выбрано: ${list(at)}.`,
    covers: (at) => `Форма займёт ${list(at)}.`,
    refused: (at) => `Нельзя: ${list(at)}.`,
    territory: (color) => `территория ${ofSide[color]}`,
    owner: (color) => `скорее всего, пункт ${ofSide[color]}`,
    marks: {
      last: "последний ход",
      vacated: "только что освободился",
      atari: "в атари",
      staged: "выбрано",
      picked: "выбрано",
      doomed: "попадёт в плен",
      refused: "нельзя",
      barred: "ход запрещён",
      room: "сюда встаёт форма",
      open: "незакрытая граница",
      dead: "мёртвый",
      better: "ход получше",
      variation: "вариант",
      circle: "кружок",
      square: "квадрат",
      triangle: "треугольник",
      cross: "крестик",
      selected: "выделено",
      label: "метка",
    },
  },

  task: {
    shape: (copies) =>
      copies === 1
        ? "Поставьте эту форму на пустые пункты; её можно поворачивать."
        : "Поставьте две такие формы на пустые пункты.",
    place: (count, color, isMine) =>
      `Поставьте ${isMine ? "" : "за соперника "}${colored(count, color)} на ${count === 1 ? "любой пустой пункт" : "любые пустые пункты"}.`,
    remove: (count, color, isMine) =>
      `Уберите с доски ${isMine ? counted(count, "свой камень", "своих камня", "своих камней") : colored(count, color)}.`,
    recolor: (count, color) =>
      `Выберите ${colored(count, color === "b" ? "w" : "b")}: ${count === 1 ? "он станет вашим" : "они станут вашими"}.`,
    fitsNowhere: "Эта форма нигде не помещается, и карта уходит в сброс.",
    impossible: "Эту карту нельзя выполнить, и она уходит в сброс.",
    onlyTogether: "Ни один камень сам по себе не встаёт. Если и вместе они ничего не берут, сбросьте карту.",
    missing: (count) => `Осталось ещё ${count}.`,
    suicideSoFar: (count) => `Пока без дамэ. Осталось ещё ${count}, а ставятся все разом.`,
    captures: (count) => `Этот ход снимает с доски ${stones(count)}.`,
  },

  game: {
    you: "Вы",
    computer: "Компьютер",
    prisoners: "Пленные",
    cardsLeft: "Карты",
    round: (round, rounds) => `круг ${round} из ${rounds}`,
    pile: (color, count) => `Колода ${ofSide[color]}, ${cards(count)}`,
    use: (card) => `Сыграть: ${card}`,
    watching: "Вы зритель: в этом браузере вы не участник партии.",
    yourTurn: "Ваш ход",
    toMove: (color) => `Ход ${ofSide[color]}`,
    computerThinks: "Ход компьютера",
    drew: (color, card) => `${side[color]} вытянули карту «${card}».`,
    firstDraw: "Возьмите карту: она скажет, каким будет ваш ход.",
    firstStone: "Поставьте камень на пересечение линий.",
    ordinaryGo: "Карты кончились: ставьте один камень или пасуйте.",
    allCardsOut: "Карты кончились. Дальше — обычное го.",
    passEnds: "Если вы тоже спасуете, начнётся подсчёт.",
    freeMove: (move) => `Свободная карта: ход ${move} из 2.`,
    noMirror: "Формы нельзя отражать",
    draw: "Взять карту",
    twoMoves: "Два хода",
    turn: "Повернуть",
    flip: "Отразить",
    findPlace: "Найти, куда она встанет",
    clear: "Очистить",
    confirm: "Готово",
    pass: "Пас",
    discard: "В сброс",
    undo: "Вернуть",
    hint: "Совет",
    resign: "Сдаться",
    resignQuestion: "Сдать партию?",
    resignAs: (color) => `${side[color]} сдаются?`,
    rematch: "Реванш",
    review: "Разбор",
    computerStopped: "Компьютер не смог сделать ход",
    download: "Скачать запись партии",
    block: {
      offer: "Блок",
      title: "Свободный блок",
      cancels: (move) => `Будет отменён ход: ${move}`,
      cost: "На это уйдёт весь ваш ход.",
      first: "Первый ход",
      second: "Второй ход",
      confirm: "Блок",
    },
    openBorders: {
      title: "Границы ещё не закрыты",
      text: "Возле кружков ещё можно получить или потерять очки. Считается только закрытая территория.",
      pass: "Всё равно пас",
      playOn: "Играть дальше",
    },
    thinkingOfHint: "Ищем хороший ход…",
    advice: {
      play: "Компьютер сыграл бы так.",
      pass: "Компьютер бы спасовал.",
      draw: "Компьютер взял бы карту.",
      free: "Компьютер сыграл бы свободную карту.",
      block: "Компьютер поставил бы блок.",
    },
    reconnecting: "Нет связи. Партия сохранена, подключаемся…",
    tracker: "Оставшиеся карты",
    tracked: (card, black, white) => `${card}: у чёрных ${black}, у белых ${white}`,
    takenBack: "Ход взят назад.",
    log: "Ходы",
  },

  log: {
    stones: {
      place: (by, color, at) => `${side[by]} сыграли ${by === color ? "" : `за ${ofSide[color]} `}${list(at)}.`,
      remove: (by, color, at) => `${side[by]} убрали ${colored(at.length, color)}: ${list(at)}.`,
      recolor: (_by, color, at) =>
        at.length === 1
          ? `Камень ${list(at)} стал ${{ b: "чёрным", w: "белым" }[color]}.`
          : `Камни ${list(at)} стали ${{ b: "чёрными", w: "белыми" }[color]}.`,
    },
    captured: (color, count) => `${side[color]} взяли в плен ${stones(count)}.`,
    lost: (count) => `Это самоубийство: оно стоит ${stones(count)}.`,
    spared: (at) => `На ${list(at)} цвет прежний: там не осталось бы дамэ.`,
    short: "Больше сыграть было нельзя.",
    doubling: { used: "Дубль удвоил карту.", lost: "Дубль перед ней пропал: эта карта не удваивается." },
    idle: {
      passed: (by) => `${side[by]} спасовали.`,
      declined: (by) => `${side[by]} отказались от карты.`,
      impossible: (by) => `${side[by]} не могли выполнить карту по правилам, и она ушла в сброс.`,
      "missed-turn": (by) => `${side[by]} пропустили ход.`,
      kept: (by) => `${side[by]} отложили карту на потом; на это ушёл ход.`,
      "double-expired": (by) => `Это последняя карта круга у ${ofSide[by]}, и удваивать нечего.`,
      "nothing-put-down": () => "Цвет не изменился: на доске нет камней последнего хода соперника.",
      "no-liberty": () => "Цвет не изменился: у этих камней не осталось бы дамэ.",
    },
    block: (by, first) => `${side[by]} отменили ${first ? "первый из двух ходов" : "последний ход"} соперника.`,
    round: (by, round) => `${side[by]} тасуют карты: начинается круг ${round}.`,
    free: (by) => `${side[by]} играют свободную карту: два хода подряд.`,
    resume: () => "Игра продолжается.",
    "cards-out": (by) => `У ${ofSide[by]} кончились карты: дальше они играют в обычное го.`,
  },

  count: {
    begins: "Два паса подряд: пора считать.",
    howToMark: "Бледные камни — мёртвые. Нажмите на группу, чтобы это изменить.",
    nothingIsDead: "По этим правилам считаются все камни на доске.",
    territory: "Территория",
    prisoners: "Пленные",
    stones: "Камни",
    compensation: "За фору",
    komi: "Коми",
    total: "Всего",
    level: "Подсчёт: очков поровну",
    leads: (color, margin) => `Подсчёт: у ${ofSide[color]} на ${number(margin)} больше`,
    accept: "Принять",
    resume: "Доиграть",
  },

  result: {
    points: (winner, margin) => `${side[winner]} выиграли ${points(margin)}`,
    resignation: (winner) => `${side[winner]} выиграли: ${side[winner === "b" ? "w" : "b"].toLowerCase()} сдались`,
    tie: "Ничья",
  },

  refusals: {
    occupied: "Там уже стоит камень.",
    "needs-b": "Выберите чёрный камень.",
    "needs-w": "Выберите белый камень.",
    "repeated-point": "Два камня не ставят на один пункт.",
    "off-board": "Это за пределами доски.",
    suicide: "Самоубийство: у группы не осталось бы дамэ.",
    ko: "Ко: повторилась бы позиция до последнего хода.",
    superko: "Суперко: повторилась бы прежняя позиция.",
    "not-this-shape": "Это не та форма, что на карте.",
    unfinished: "Карту нужно выполнить полностью.",
    "not-your-turn": "Сейчас не ваш ход.",
    "game-over": "Партия окончена.",
    "cannot-undo": "Нет хода, который можно вернуть.",
    "game-too-long": "Партия слишком длинная, продолжать её нельзя.",
    "bad-komi": "Коми должно быть числом, например 6,5.",
    "bad-level": "Выберите уровень компьютера в параметрах.",
    "engine-hung": "Программа не ответила вовремя. Партия сохранена.",
    "engine-died": "Программа не запущена. Партия сохранена.",
    "engine-illegal": "Программа выбрала ход не по правилам. Партия сохранена.",
    "engine-confused": "Программа не может вести эту партию. Партия сохранена.",
    "no-such-engine": "На этом сервере больше нет такой программы.",
    "no-such-game": "По этому адресу нет партии.",
    "wrong-token": "В этом браузере вы не участник этой партии.",
    "database-away": "Сервер сейчас не может сохранить ход. Ничего не изменилось, повторите.",
    "screen-not-loaded": "Не удалось загрузить страницу. Проверьте связь.",
    offline: "Сервер не отвечает. Программа «Данго» запущена?",
    internal: "Не получилось, и ничего не изменилось. Повторите.",
  },
};
