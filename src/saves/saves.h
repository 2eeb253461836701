/* A player's saved games, one for each of the modes ranked, daily and practice. */
#ifndef SAVES_SAVES_H
#define SAVES_SAVES_H

#include "saves/result.h"
#include "saves/save_lock.h"

enum {
	SAVES_MOST = 3
};

struct save_summary {
	bool exists;
	enum mode mode;
	struct setup setup;
	int32_t wave, points;
	bool won; /* and not yet ended */
	int64_t id;
};

/* The latest first. */
struct save_list {
	struct save_summary list[SAVES_MOST];
	int count;
};

enum closing {
	CLOSING_DONE,
	CLOSING_FAILED, /* the result is not safe, so the save has been left */
	CLOSING_TAKEN,  /* the game is another process's now */
};

/* These two change nothing on disk, but to give a save the file name of its mode. A game that has a
 * result is no longer a saved game. */
struct save_list saves_list(struct store *store);
struct save_summary saves_peek(struct store *store, enum mode mode);

struct saved_games {
	int64_t list[2 * SAVES_MOST];
	int count;
	bool doubtful; /* there is also a save whose game cannot be told */
};

/* The games in any player's folder, finished or not, without loading them. */
struct saved_games saves_glance(const char *folder);

/* Loads a game and holds it. A process that is playing it is given `patience` to save. */
bool saves_take(struct store *store, enum mode mode, usec patience, struct save_lock *hold,
                struct save *save);
/* Writes a game and holds it. It never writes over another game, nor once the hold is lost. A
 * guest's is refused without an error. */
bool saves_write(struct store *store, struct save_lock *hold, const struct save *save,
                 struct error *error);
/* Makes a result safe, and only then removes the held save. With no result it just removes it. */
enum closing saves_close(struct store *store, struct save_lock *hold, const struct result *result,
                         struct error *error);

#endif
