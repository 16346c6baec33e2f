-- A seat is known by the hash of its first token, in its game and in every rematch. A token with no
-- row here is such a first token, and owns its seat.
CREATE TABLE tokens (
    hash      TEXT PRIMARY KEY, -- SHA-256 in hex
    seat_hash TEXT NOT NULL,
    role      TEXT NOT NULL     -- 'owner', 'link' (for another device) or 'revoked'
);
CREATE INDEX tokens_seat ON tokens (seat_hash);

-- Open sockets watch these two, to check their token again and to send the chat afresh.
ALTER TABLE games ADD COLUMN token_changes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN chat_erasures BIGINT NOT NULL DEFAULT 0;

-- The sender's own name for a line, so that one sent twice is stored once. Erased lines leave gaps
-- in `n`.
ALTER TABLE chat ADD COLUMN client_key TEXT;
CREATE UNIQUE INDEX chat_client_key ON chat (game_id, color, client_key) WHERE client_key IS NOT NULL;

-- Invitations that were withdrawn or have expired fall due for erasure.
UPDATE games SET due_ms = (SELECT uptime_ms FROM uptime) + 86400000
WHERE seq = 1 AND id IN (
    SELECT game_id FROM entries WHERE seq = 1 AND entry LIKE '%"type":"cancel"%'
);
