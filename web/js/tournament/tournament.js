// One tournament as the page knows it, and its routes.

/** @import { TournamentChange, TournamentView, WallListRead } from "api-types" */
/** @import { ClubContext } from "../club/context.js" */
import { isRefusal } from "../api.js";
import { words } from "../i18n/club/index.js";
import { rethrowExplained } from "../i18n/tournament/index.js";

export class Tournament {
  /** Called when the view may have changed. */
  changed = () => {};

  /** @type {(club: ClubContext, id: string) => Promise<Tournament>} */
  static load = async (club, id) => new Tournament(club, await club.api.get(`tournaments/${encodeURIComponent(id)}`));

  /**
   * @param {ClubContext} club
   * @param {TournamentView} view
   */
  constructor(club, view) {
    this.club = club;
    this.view = view;
    this.path = `tournaments/${view.id}`;
  }

  async reload() {
    this.#take(await this.club.api.get(this.path));
  }

  /** @param {TournamentView} view A slow answer must not undo a later change. */
  #take(view) {
    if (view.revision >= this.view.revision) this.view = view;
    this.changed();
  }

  /**
   * @param {TournamentChange} change
   * @param {number} [revision] Left out for a change that holds whatever other teachers have done.
   */
  async change(change, revision) {
    this.#take(await this.club.api.post(this.path, { change, revision }).catch(rethrowExplained));
  }

  /** Makes changes to the tournament as it is shown now. If it has changed since, the first try is refused. */
  editor() {
    let { revision } = this.view;
    return (/** @type {TournamentChange} */ change) =>
      this.change(change, revision).catch(async (error) => {
        if (isRefusal(error, "tournament-changed")) await this.reload();
        revision = this.view.revision;
        throw error;
      });
  }

  /** @type {(file: File) => Promise<WallListRead>} */
  async readWallList(file) {
    const route = `${this.path}/wall-list?file=${encodeURIComponent(file.name)}`;
    const read = await this.club.api.post(route, file).catch(rethrowExplained);
    await this.reload();
    return read;
  }

  /** @param {number} player */
  nameOf(player) {
    return this.view.entrants[player].name || words.games.erased;
  }

  /** @param {number} player */
  isYou(player) {
    return this.view.entrants[player].member === this.club.view.you;
  }

  /** @param {number[]} players Whether they can play on the server. */
  areMembers(...players) {
    return players.every((player) => this.club.view.members.some(({ id }) => id === this.view.entrants[player].member));
  }

  /** @returns {number[]} The players, by name. */
  get players() {
    const names = this.view.entrants.map((_, player) => this.nameOf(player));
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    return [...names.keys()].sort((one, other) => compare(names[one], names[other]));
  }
}

/** @param {TournamentView["rounds"][number]} round Those who have a game or a bye in it. */
export const pairedIn = ({ games, byes }) => [...games.flatMap(({ black, white }) => [black, white]), ...byes];
