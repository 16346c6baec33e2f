-- One schema for SQLite and PostgreSQL. `created_ms`, `at_ms` and `beat_ms` are milliseconds since
-- 1970; every other `_ms` is server time, which the table `uptime` keeps.

-- A game is its set-up plus its entries. The columns from `seq` on change as it is played.
CREATE TABLE games (
    id               TEXT   PRIMARY KEY,
    created_ms       BIGINT NOT NULL,
    start_ms         BIGINT NOT NULL,
    setup            TEXT   NOT NULL, -- JSON
    private_setup    TEXT   NOT NULL, -- JSON
    seed             TEXT   NOT NULL, -- the dealer's secret, in hex
    black_token_hash TEXT,            -- SHA-256 in hex; null for the computer's or a free seat
    white_token_hash TEXT,
    seq              BIGINT NOT NULL DEFAULT 0, -- of the last entry
    revision         BIGINT NOT NULL DEFAULT 0, -- grows with every change that a socket tells of
    due_ms           BIGINT,          -- when a node must look: a deadline, or the computer's turn
    listing          TEXT,            -- the lobby's list that has it: 'challenges' or 'games'
    listed_until_ms  BIGINT,          -- after this, only while a player is connected
    trouble          TEXT,            -- why the computer could not move, as a refusal's code
    chat_lines       BIGINT NOT NULL DEFAULT 0,
    black_left_ms    BIGINT NOT NULL DEFAULT 0, -- when a socket of the seat last closed
    white_left_ms    BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX games_due ON games (due_ms) WHERE due_ms IS NOT NULL;
CREATE INDEX games_listed ON games (listing, listed_until_ms) WHERE listing IS NOT NULL;

-- Rows are only ever added. SQLite keeps a clustered table in the order of its key, so that a
-- game lies on a few pages and not on one for each entry.
CREATE TABLE entries (
    game_id TEXT   NOT NULL REFERENCES games (id),
    seq     BIGINT NOT NULL, -- from 1, without gaps
    at_ms   BIGINT NOT NULL,
    entry   TEXT   NOT NULL, -- JSON
    PRIMARY KEY (game_id, seq)
) /* clustered */;

CREATE TABLE chat (
    game_id TEXT   NOT NULL REFERENCES games (id),
    n       BIGINT NOT NULL, -- from 1, without gaps
    at_ms   BIGINT NOT NULL,
    color   TEXT   NOT NULL,
    line    TEXT   NOT NULL,
    PRIMARY KEY (game_id, n)
);

-- One row. Server time grows only while some node is running and reaches the database.
CREATE TABLE uptime (
    uptime_ms BIGINT NOT NULL,
    beat_ms   BIGINT NOT NULL
);
INSERT INTO uptime VALUES (0, 0);

CREATE TABLE nodes (
    id      TEXT   PRIMARY KEY,
    seen_ms BIGINT NOT NULL
);

-- The seats that have an open socket, by node.
CREATE TABLE presence (
    game_id TEXT NOT NULL,
    color   TEXT NOT NULL,
    node_id TEXT NOT NULL,
    PRIMARY KEY (game_id, color, node_id)
);
