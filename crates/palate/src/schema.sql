-- The original's tables, for a store that lacks them.
CREATE TABLE IF NOT EXISTS taste (
  id INTEGER PRIMARY KEY AUTOINCREMENT, ref TEXT NOT NULL, verdict TEXT NOT NULL, reason TEXT, tags TEXT, source TEXT,
  created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS principles (
  id INTEGER PRIMARY KEY AUTOINCREMENT, principle TEXT NOT NULL UNIQUE, category TEXT, evidence INTEGER DEFAULT 0,
  created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS applied_style_packs (pack_id TEXT PRIMARY KEY, applied_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS reviews (
  id INTEGER PRIMARY KEY AUTOINCREMENT, subject TEXT NOT NULL, tag TEXT, principles TEXT NOT NULL, examples TEXT NOT NULL,
  created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS review_feedback (
  id INTEGER PRIMARY KEY AUTOINCREMENT, review_id INTEGER NOT NULL UNIQUE REFERENCES reviews (id), outcome TEXT NOT NULL,
  note TEXT NOT NULL DEFAULT '', created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS review_feedback_items (
  feedback_id INTEGER NOT NULL REFERENCES review_feedback (id), principle TEXT NOT NULL, verdict TEXT NOT NULL,
  PRIMARY KEY (feedback_id, principle));
CREATE TABLE IF NOT EXISTS training_sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT, subject TEXT NOT NULL, source TEXT NOT NULL DEFAULT '', verdict TEXT NOT NULL,
  summary TEXT NOT NULL, observations TEXT NOT NULL, tags TEXT NOT NULL, comparisons TEXT NOT NULL DEFAULT '[]',
  created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS training_candidates (
  id INTEGER PRIMARY KEY AUTOINCREMENT, session_id INTEGER NOT NULL REFERENCES training_sessions (id),
  kind TEXT NOT NULL CHECK (kind IN ('example', 'principle')), payload TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'accepted', 'rejected')),
  decision_note TEXT NOT NULL DEFAULT '', created_at TEXT DEFAULT CURRENT_TIMESTAMP, decided_at TEXT);
CREATE INDEX IF NOT EXISTS training_candidates_status_id ON training_candidates (status, id DESC);
CREATE INDEX IF NOT EXISTS training_candidates_session_id ON training_candidates (session_id, id);

-- Ours.
CREATE TABLE IF NOT EXISTS atelier_state (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
-- Reviews and feedback name a principle by its text, so its earlier wordings still lead to it.
CREATE TABLE IF NOT EXISTS principle_wordings (wording TEXT PRIMARY KEY, principle_id INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS example_links (example_id INTEGER, principle_id INTEGER, PRIMARY KEY (principle_id, example_id));
CREATE INDEX IF NOT EXISTS review_feedback_items_principle ON review_feedback_items (principle, verdict);

-- The lasting ids of principles and examples, by which two palates know the same item.
CREATE TABLE IF NOT EXISTS item_ids (item_id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, row_id INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS item_ids_row ON item_ids (kind, row_id);
-- An item that was never edited needs no row here.
CREATE TABLE IF NOT EXISTS item_revisions (
  kind TEXT, row_id INTEGER, revision TEXT NOT NULL, is_inferred INTEGER NOT NULL, PRIMARY KEY (kind, row_id)) WITHOUT ROWID;
-- An item as it was before each change, for as long as a mirror may show that.
CREATE TABLE IF NOT EXISTS item_states (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, row_id INTEGER NOT NULL, state TEXT NOT NULL);

-- Each writing of `principles.md` or `taste.md`, by the name that its comment gives.
CREATE TABLE IF NOT EXISTS mirror_editions (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, last_change INTEGER NOT NULL, last_row INTEGER NOT NULL);
-- Each of the two as it was last written or read.
CREATE TABLE IF NOT EXISTS mirror_files (kind TEXT PRIMARY KEY, fingerprint TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS mirror_notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT, mirror TEXT NOT NULL, cause TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (mirror, text));

-- The search index, which is rebuilt from `taste` whenever the way words are read changes.
CREATE VIRTUAL TABLE IF NOT EXISTS taste_index USING fts5 (terms, tag_terms UNINDEXED, verdict UNINDEXED, tokenize = 'ascii');
CREATE TABLE IF NOT EXISTS taste_tags (tag TEXT, example_id INTEGER, PRIMARY KEY (tag, example_id)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS taste_counts (term TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;

-- When a conversation was given a principle, in the words that it then had.
CREATE TABLE IF NOT EXISTS tellings (
  principle_id INTEGER, listener TEXT, wording TEXT, at TEXT NOT NULL, PRIMARY KEY (listener, principle_id, wording)) WITHOUT ROWID;
-- Whether a version of a design kept a principle's check.
CREATE TABLE IF NOT EXISTS verdicts (
  principle_id INTEGER, version TEXT, is_broken INTEGER NOT NULL, PRIMARY KEY (principle_id, version)) WITHOUT ROWID;
-- Those records are about one limit, and say nothing of another.
CREATE TRIGGER IF NOT EXISTS check_changed AFTER UPDATE OF page_check ON principles WHEN old.page_check IS NOT new.page_check BEGIN
  DELETE FROM tellings WHERE principle_id = old.id;
  DELETE FROM verdicts WHERE principle_id = old.id;
END;
