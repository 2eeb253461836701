/* Everything that is kept for a player, shared safely with other processes.
 *
 * After a silent drop the old process lives on with its own copy of the game. To tell whose turn
 * it is, a process keeps open the save file that it last wrote, and one that continues a game
 * first takes the write permission off the file that it found. The old process sees that mark on
 * the file it holds, even after the name has gone to another file or none. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/save.h"
#include "store/scores.h"

struct store {
	struct path shared;     /* the scores' folder */
	struct path own;        /* for the save and the name */
	bool guest;             /* has no folder of their own, and needs no telling */
	int held;               /* the save file that this process last wrote or took, or -1 */
	bool holds_marked;      /* that file bears this process's own mark */
	bool may_replace;       /* the player has agreed to lose whatever is saved */
	struct trouble trouble; /* the latest; the owner empties it once it has been shown */
};

struct save_summary {
	bool exists;
	enum mode mode;
	struct setup setup;
	int32_t wave, points;
};

/* An empty path is nowhere: what would be kept there is reported as trouble. */
void store_start(struct store *store, struct path shared, struct path own, bool guest);

struct save_summary store_peek(struct store *store);
/* Loads the saved game and takes it over from any other process. False if there is none. */
bool store_continue(struct store *store, struct save *save);
/* Call before the first store_save of a new game, and when done with the store. */
void store_let_go(struct store *store, bool may_replace);

/* Whether the save on disk is the one that this process last wrote or took. */
bool store_holds_current(const struct store *store);
/* Whether another process has taken over the game that this one holds. */
bool store_superseded(const struct store *store);
/* Returns whether the game is now safe on disk. */
bool store_save(struct store *store, const struct save *save);

/* Removes a finished game's save and enters its score, unless the game was taken over. Returns its
 * place in the table, or 0. */
int store_finish(struct store *store, const struct save *save, struct name name);
/* Changes the name on a game's entry, and remembers it. */
void store_sign(struct store *store, int64_t game, struct name name);

/* Returns false if there are scores that it could not read. */
bool store_scores(struct store *store, struct scores *scores);
/* Empty if none has been entered. */
struct name store_last_name(struct store *store);

#endif
