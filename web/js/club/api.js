// The routes for clubs.

/** @import { ClubGame, ClubSettings, ClubView, Code, HomeworkSummary, HomeworkView, KeyCard, ListedName, LiveBoard, Made, MemberSettings, MemberView, NameList, NewGame, NewHomework, Paired, PlaceInGame, Projector, Showing } from "api-types" */
import { request, requestFile } from "../api.js";
import { LONG_JOB_MS } from "../player/api.js";

/** @type {(name: string) => Promise<Made>} */
export const makeClub = (name) => request("clubs", { body: { name } });

/** @type {(code: string) => Promise<Made>} */
export const joinClub = (code) => request("me/join", { body: { code } });

/** @type {(game: string) => Promise<PlaceInGame>} */
export const placeInGame = (game) => request(`games/${game}/club`);

/** The routes of one club. */
export class ClubApi {
  /** @param {string} id */
  constructor(id) {
    this.path = `clubs/${id}`;
  }

  /** @type {(route: string) => Promise<any>} */
  get = (route) => request(`${this.path}/${route}`);

  /** @type {(route: string, body?: unknown) => Promise<any>} */
  post = (route, body = {}) => request(`${this.path}/${route}`, { body });

  /** @type {(route: string) => Promise<Blob>} */
  file = (route) => requestFile(`${this.path}/${route}`, { within: LONG_JOB_MS });

  /** @type {() => Promise<ClubView>} */
  view = () => request(this.path);

  /** @type {(settings: ClubSettings) => Promise<void>} */
  change = (settings) => this.post("settings", settings);

  /** @type {() => Promise<Code>} */
  invite = () => this.post("invitation");

  leave = () => this.post("leave");

  erase = () => request(`${this.path}/erase`, { body: {}, within: LONG_JOB_MS });

  /** @type {(list: Blob) => Promise<NameList>} */
  readNames = (list) => this.post("names", list);

  /** @type {(names: ListedName[]) => Promise<KeyCard[]>} */
  addMembers = (names) => this.post("members", { names });

  /** @type {(members: string[]) => Promise<KeyCard[]>} */
  reissue = (members) => this.post("cards", { members });

  /** @type {(id: string) => Promise<MemberView>} */
  member = (id) => this.get(`members/${id}`);

  /** @type {(id: string, settings: MemberSettings) => Promise<void>} */
  changeMember = (id, settings) => this.post(`members/${id}`, settings);

  /** @type {(skip: number, member?: string) => Promise<ClubGame[]>} */
  games = (skip, member) => this.get(`games?skip=${skip}${member ? `&member=${member}` : ""}`);

  /** @type {() => Promise<LiveBoard[]>} */
  boards = () => this.get("boards");

  /** @type {(game: NewGame, members?: string[]) => Promise<Paired>} */
  pair = (game, members) => this.post("pair", { game, members });

  /** @type {(game: NewGame, opponent: string) => Promise<Made>} */
  challenge = (game, opponent) => this.post("games", { game, opponent });

  /** @param {string} game */
  annul = (game) => this.post(`games/${game}/annul`);

  /** @type {() => Promise<HomeworkSummary[]>} */
  allHomework = () => this.get("homework");

  /** @type {(id: string) => Promise<HomeworkView>} */
  homework = (id) => this.get(`homework/${id}`);

  /** @type {(homework: NewHomework) => Promise<Made>} */
  setHomework = (homework) => this.post("homework", homework);

  /** @param {string} id */
  removeHomework = (id) => this.post(`homework/${id}/remove`);

  /** @type {(id: string) => Promise<Made>} */
  playHomework = (id) => this.post(`homework/${id}/play`);

  /** @type {() => Promise<Projector>} */
  projector = () => this.get("projector");

  /** @type {(showing: Showing | null) => Promise<void>} */
  show = (showing) => this.post("projector", { showing });
}
