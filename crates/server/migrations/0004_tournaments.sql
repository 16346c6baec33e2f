-- A tournament is one document, so that a round is stored whole or not at all.
CREATE TABLE tournaments (
    id         TEXT   PRIMARY KEY,
    club_id    TEXT   NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    created_ms BIGINT NOT NULL,           -- since 1970
    revision   BIGINT NOT NULL DEFAULT 0, -- a change is stored only on the revision that it was made from
    outline    TEXT   NOT NULL,           -- JSON: what the club's list shows
    content    TEXT   NOT NULL            -- JSON; members' names are not in it
);
CREATE INDEX tournaments_club ON tournaments (club_id, created_ms);

-- The games that a tournament has started on the server. Their results are in `club_games`.
CREATE TABLE tournament_games (
    game_id       TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE INDEX tournament_games_tournament ON tournament_games (tournament_id);
