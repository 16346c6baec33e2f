-- Players, who have a name and a key, and their clubs. Every `_ms` here is milliseconds since 1970.

CREATE TABLE players (
    id          TEXT   PRIMARY KEY,
    created_ms  BIGINT NOT NULL,
    name        TEXT   NOT NULL,
    key_hash    TEXT   NOT NULL UNIQUE,    -- SHA-256 in hex
    made_by     TEXT,                      -- the club whose teacher made the player
    seen_ms     BIGINT NOT NULL DEFAULT 0, -- 0 until the key is first used
    playing     TEXT,                      -- the game that was then on the player's screen
    revision    BIGINT NOT NULL DEFAULT 0, -- of the last change to the player's items
    -- JSON, taken from the items as they change, so that a club's page need read none.
    ratings     TEXT,
    weak_themes TEXT
);

-- A key is exchanged for a device's token. A row without a player is a token that was revoked, which
-- tells its device to drop its copy of the player's items.
CREATE TABLE devices (
    hash       TEXT   PRIMARY KEY, -- SHA-256 in hex
    player_id  TEXT   REFERENCES players (id) ON DELETE SET NULL,
    created_ms BIGINT NOT NULL
);
CREATE INDEX devices_player ON devices (player_id);

-- What a player's browsers store, key by key.
CREATE TABLE items (
    player_id TEXT   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name      TEXT   NOT NULL,
    revision  BIGINT NOT NULL, -- the player's, when it last changed
    bytes     BIGINT NOT NULL,
    content   TEXT,            -- JSON; null once it is removed
    PRIMARY KEY (player_id, name)
);

CREATE TABLE clubs (
    id              TEXT   PRIMARY KEY,
    created_ms      BIGINT NOT NULL,
    name            TEXT   NOT NULL,
    has_chat        BIGINT NOT NULL DEFAULT 1,
    invitation_hash TEXT   UNIQUE,
    revision        BIGINT NOT NULL DEFAULT 0, -- grows when members change or are paired
    showing         TEXT,                      -- JSON: what is on the projector
    shown_ms        BIGINT NOT NULL DEFAULT 0
);

-- A row outlives its player's membership, since results refer to it.
CREATE TABLE members (
    id           TEXT   PRIMARY KEY,
    club_id      TEXT   NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    player_id    TEXT   REFERENCES players (id) ON DELETE SET NULL,
    name         TEXT,            -- null once the player is erased
    role         TEXT   NOT NULL, -- 'teacher', 'pupil' or 'former'
    dango_rating TEXT,            -- JSON; null while the player's own stands in for it
    go_rating    TEXT,
    games        BIGINT NOT NULL DEFAULT 0,
    wins         BIGINT NOT NULL DEFAULT 0,
    UNIQUE (club_id, player_id)
);
CREATE INDEX members_player ON members (player_id);

CREATE TABLE homework (
    id         TEXT   PRIMARY KEY,
    club_id    TEXT   NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    created_ms BIGINT NOT NULL,
    outline    TEXT   NOT NULL, -- JSON: its kind, title, note and goal
    task       TEXT   NOT NULL  -- JSON, with the teacher's file if there is one
);
CREATE INDEX homework_club ON homework (club_id);

-- The columns from `result` on are written together with the entry that ends the game.
CREATE TABLE club_games (
    game_id      TEXT   PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    club_id      TEXT   NOT NULL REFERENCES clubs (id),
    created_ms   BIGINT NOT NULL,
    black_id     TEXT   REFERENCES members (id), -- null for the computer
    white_id     TEXT   REFERENCES members (id),
    homework_id  TEXT,
    result       TEXT,   -- as in SGF: 'B+3.5', 'W+R', '0' or 'Void'
    winner       TEXT,   -- 'b' or 'w'
    moves        BIGINT,
    black_rating BIGINT, -- after the game; null if it is not rated
    black_change BIGINT,
    white_rating BIGINT,
    white_change BIGINT
);
CREATE INDEX club_games_club ON club_games (club_id, created_ms);
CREATE INDEX club_games_open ON club_games (club_id, created_ms) WHERE result IS NULL;
CREATE INDEX club_games_black ON club_games (black_id);
CREATE INDEX club_games_white ON club_games (white_id);
CREATE INDEX club_games_homework ON club_games (homework_id) WHERE homework_id IS NOT NULL;
