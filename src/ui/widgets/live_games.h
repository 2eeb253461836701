/* Other people's games, as the list and the viewer name them and find them. */
#ifndef UI_WIDGETS_LIVE_GAMES_H
#define UI_WIDGETS_LIVE_GAMES_H

#include "presence/live.h"
#include "ui/widgets/labels.h"

/* What live_list gives, and after that each named room, as a game that is `unlisted` and not open.
 */
void live_games_list(struct store *store, struct live_games *games);

/* What to call a game's player; and the same, cut to the columns that a name has. */
struct marked_name live_games_marked_name(const struct live_game *game);
struct short_name live_games_name(const struct live_game *game);
/* "Ann", or for a room "Ann +3": the other people in it. */
struct short_name live_games_players(const struct live_game *game);

/* The game to offer after this one: its player's next, or else the list's first. Its `game` is 0
 * if there is none. */
struct live_game live_games_successor(struct store *store, const struct live_game *last);
/* The same, but only a later round of the room where `game` was that round. */
struct live_game live_games_next_round(struct store *store, int64_t game, int32_t round);

#endif
