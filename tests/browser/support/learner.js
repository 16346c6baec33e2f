// Works through exercises at the page. The API is asked only for what to do.

/** Waits until the page has played out its last answer, and is in this state. */
export function reaches(visitor, state) {
  return visitor.page.locator(`.exercise[data-state="${state}"]`).waitFor();
}

export async function visit(visitor, path) {
  await visitor.page.goto(visitor.server.url + path);
  await reaches(visitor, "open");
}

/** Solves the exercise or puzzle on the screen, and gives its name. */
export async function solve(visitor) {
  await reaches(visitor, "open");
  await visitor.assertFitsWidth();
  const name = await visitor.page.locator(".exercise").getAttribute("data-exercise");
  const [id, exercise] = name.split("/");
  const place = exercise ? { chapter: { id }, exercise } : { puzzle: id };
  const { answers } = await visitor.server.post("/api/lessons/solution", place);
  for (const answer of answers) {
    await reaches(visitor, "open");
    await give(visitor, answer);
  }
  await reaches(visitor, "right");
  await visitor.assertFitsWidth();
  return name;
}

/** Solves every exercise from this one on, and gives their names. */
export async function solveToTheEnd(visitor) {
  const names = [];
  while (!/(learn|tutorial)\/finish$/.test(visitor.page.url())) {
    names.push(await solve(visitor));
    // Away from the last press, so that the two are no double click.
    await visitor.button("next")[visitor.hasTouch ? "tap" : "click"]({ position: { x: 12, y: 12 } });
    await visitor.page.locator(`.exercise[data-exercise="${names.at(-1)}"]`).waitFor({ state: "detached" });
  }
  return names;
}

async function give(visitor, { type, points, score, color }) {
  if (type === "winner") return visitor.press(`winner-${color}`);
  if (type === "score") await visitor.page.locator('input[name="score"]').fill(String(score));
  if (type === "mark") await visitor.touch(...points);
  if (type === "score" || type === "mark") return visitor.press("check");
  if (type !== "play") return visitor.press(type);
  if (points.length === 0) return visitor.press("pass");
  if ((await visitor.button("turn").count()) > 0) await stageShapes(visitor, points);
  else await visitor.touch(...points);
  if (points.length > 1) await visitor.press("confirm");
}

/** Lays the tutorial's two-stone shapes on these points, by turning each until it lies there. */
async function stageShapes(visitor, points) {
  const staged = async () => [...(await visitor.marks("staged")), ...(await visitor.marks("refused"))];
  for (let covered = []; covered.length < points.length; covered = await staged()) {
    const lies = async () => {
      const now = await staged();
      return new Set(now).size === covered.length + 2 && now.every((point) => points.includes(point));
    };
    await visitor.touch(points.find((point) => !covered.includes(point)));
    for (let tries = 1; !(await lies()); tries++) {
      if (tries > 8) throw new Error(`the shape does not lie on ${points}`);
      await visitor.press(tries === 4 ? "flip" : "turn");
    }
  }
}
