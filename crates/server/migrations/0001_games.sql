-- A game is its set-up plus a list of entries. Rows are only ever added.

CREATE TABLE games (
    id               TEXT   PRIMARY KEY,
    created_ms       BIGINT NOT NULL,
    setup            TEXT   NOT NULL, -- JSON
    seed             TEXT   NOT NULL, -- the dealer's secret, in hex
    black_token_hash TEXT,            -- SHA-256 in hex; null for the computer's seat
    white_token_hash TEXT
);

CREATE TABLE entries (
    game_id TEXT   NOT NULL REFERENCES games (id),
    seq     BIGINT NOT NULL, -- from 1, without gaps
    at_ms   BIGINT NOT NULL,
    entry   TEXT   NOT NULL, -- JSON
    PRIMARY KEY (game_id, seq)
);
