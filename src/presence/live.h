/* Who is playing on a host now, and who is watching them, as two lock tables. A watcher reads the
 * game's recording as it grows. Outside a host only the arena's rounds are listed. To look makes no
 * file. */
#ifndef PRESENCE_LIVE_H
#define PRESENCE_LIVE_H

#include "ledger/store.h"
#include "scene/kinds.h"

enum {
	LIVE_MOST_LISTED = 100,
	LIVE_MOST_WATCHERS = 1024, /* whatever the store allows */
	LIVE_LINGER = 300,         /* ticks for which a watcher who has gone is still shown */
	LIVE_STRIDE = 10,          /* ticks between the writes of a game that is being watched */
};

struct live_game {
	int64_t game;
	struct name name; /* as tables would show it, less a guest's mark; may be empty */
	bool guest;
	enum mode mode;
	enum difficulty difficulty;
	int32_t wave, score;
	bool paused;
	bool open;      /* it is being recorded, and its player lets others watch */
	int32_t people; /* in a round of the arena, whose `name` is one of theirs */
	bool unlisted;  /* only live_find gives it: it is a round of a named room */
};

/* Other processes' games: those that are open first, then those in flight, then by score. */
struct live_games {
	struct live_game list[LIVE_MOST_LISTED];
	int count;
	int playing; /* counting those that the list has no room for */
};

/* The watchers to show to a player. Their number rises at once, but falls only when it has been too
 * high for LIVE_LINGER, so that one who comes and goes does not make it blink. Starts zeroed. */
struct live_crowd {
	int32_t watchers;
	int32_t too_high; /* ticks */
};

/* Lists this process's game, or brings its entry up to date. */
void live_announce(struct store *store, const struct live_game *game);
void live_withdraw(struct store *store);
/* How many are watching the game that this process has announced. */
int32_t live_watchers(struct store *store);
/* Counts them again, `ticks` after the last time. */
void live_recount(struct store *store, struct live_crowd *crowd, int32_t ticks);

void live_list(struct store *store, struct live_games *games);
/* False if nobody is playing that game now. */
bool live_find(struct store *store, int64_t id, struct live_game *game);

/* Takes one of the store's `most_watchers` passes, unless this process has one. False if all are
 * taken, and fair_share.h makes no room. */
bool live_take_pass(struct store *store);
/* Whether this watcher must make room. Worth asking when SAVE_LOCK_SIGNAL has come. */
bool live_must_leave(const struct store *store);
void live_return_pass(struct store *store);
/* With a pass: counts this process among a game's watchers, or with 0 among nobody's. */
void live_watch(struct store *store, int64_t id);

#endif
