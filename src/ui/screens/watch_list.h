/* The list of those playing on a host, from which to pick a game to watch. */
#ifndef UI_SCREENS_WATCH_LIST_H
#define UI_SCREENS_WATCH_LIST_H

#include "presence/live.h"
#include "ui/screen.h"

struct watch_list {
	struct screen screen;
	struct store *store;
	struct live_games games;
	int row;
	struct name awaited;     /* the player or room to go to as soon as possible; may be empty */
	const char *why_waiting; /* what that player or room is */
	int64_t chosen;          /* after NEXT_WATCH: which game */
	struct message outcome;  /* of the last choice, if it came to nothing */
};

void watch_list_open(struct watch_list *list, struct store *store, struct name awaited);
/* Looks again. Returns NEXT_WATCH if the awaited player or room has turned up. */
enum next watch_list_refresh(struct watch_list *list);
/* Whether any game that can be watched is in flight. */
bool watch_list_has_play(const struct watch_list *list);

/* The game to offer after this one: its player's next, or else the list's first. Its `game` is 0
 * if there is none. */
struct live_game watch_list_successor(struct store *store, const struct live_game *last);
/* The same, but only a later round of the room where `game` was that round. */
struct live_game watch_list_next_round(struct store *store, int64_t game, int32_t round);
/* "Ann", or for a room "Ann +3": the other people in it. */
struct short_name watch_list_players(const struct live_game *game);
/* What to call a game's player. */
struct short_name watch_list_name(const struct live_game *game);

#endif
