/* A player's saved games, one for each of the modes ranked, daily and practice. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "store/save.h"
#include "store/store.h"

enum {
	SAVES_MOST = 3
};

struct save_summary {
	bool exists;
	enum mode mode;
	struct setup setup;
	int32_t wave, points;
};

/* The latest first. */
struct save_list {
	struct save_summary list[SAVES_MOST];
	int count;
};

struct save_list saves_list(struct store *store);
struct save_summary saves_peek(struct store *store, enum mode mode);

#endif
