// Plays whole games through the page: legally, and no better.

/** Takes one decision of the player to move, and gives the game after it. */
export async function takeStep(visitor, view) {
  const { task, free, blocks } = view.choices;
  if (free) return visitor.submit("free");
  if (blocks.length > 0) {
    await visitor.press("block");
    return visitor.submit("confirm");
  }
  // After a Double, the page draws by itself.
  if (!task) return view.state.doubled ? seqAfter(visitor, view) : visitor.submit("pile");
  if (task.stuck) return view.state.card ? visitor.submit("pass") : pass(visitor, view);

  const isShape = view.deck?.cards.find((card) => card.id === view.state.card)?.picture;
  if (isShape) await stageShape(visitor, view);
  else if (task.pieces === 1 && !visitor.confirmsStones)
    return visitor.acts(async () => visitor.touch(await pick(visitor, view, [])));
  else await stageStones(visitor, view);
  return visitor.submit("confirm");
}

/** Passes, also over the warning of an open border. */
export async function pass(visitor, view) {
  await visitor.press("pass");
  const warning = visitor.page.locator('.prompt:has(button[name="cancel"])');
  await warning.or(visitor.page.locator(`.game:not([data-seq="${view.seq}"])`)).waitFor();
  return (await warning.count()) > 0 ? visitor.submit("pass") : visitor.settled();
}

/** Plays until the count. In ordinary Go it makes so many moves, and then passes. */
export async function playToTheCount(visitor, { ordinaryMoves, afterStep = () => {} }) {
  let view = await visitor.settled();
  let movesLeft = ordinaryMoves;
  for (let steps = 1; !view.count; steps++) {
    const isOrdinary = view.choices.task && !view.state.card;
    view = await (isOrdinary && movesLeft-- <= 0 ? pass(visitor, view) : takeStep(visitor, view));
    await afterStep(steps, view);
    view = await visitor.settled();
  }
  return view;
}

async function seqAfter(visitor, view) {
  await visitor.page.locator(`.game:not([data-seq="${view.seq}"])`).waitFor();
  return visitor.settled();
}

async function placements(visitor, view, points) {
  return (await visitor.server.post(`${visitor.api}/placements`, { seq: view.seq, points })).placements;
}

/** A point of some legal piece, spread over the board as the game goes on. */
async function pick(visitor, view, staged) {
  const pieces = await placements(visitor, view, staged);
  return pieces[(view.seq * 37 + staged.length * 11) % pieces.length]?.[0];
}

async function stageStones(visitor, view) {
  const staged = [];
  for (;;) {
    const point = await pick(visitor, view, staged);
    if (!point) return;
    await visitor.touch(point);
    staged.push(point);
  }
}

/** Puts the shape somewhere and turns it; where that is illegal, lets the page find a place. */
async function stageShape(visitor, view) {
  await visitor.touch(await pick(visitor, view, []));
  await visitor.press("turn");
  for (;;) {
    const points = await visitor.marks("staged");
    const { refusal } = await visitor.server.post(`${visitor.api}/preview`, { seq: view.seq, points });
    if (!refusal && (await visitor.marks("refused")).length === 0) return;
    await visitor.press("find");
    await visitor.page.locator('button[name="find"]:enabled').waitFor();
  }
}
