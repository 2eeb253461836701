#include "ui/widgets/live_games.h"

#include <string.h>

#include "arena/rooms.h"
#include "ledger/shown_name.h"

struct short_name live_games_name(const struct live_game *game)
{
	const enum role role = game->guest ? ROLE_GUEST : ROLE_PLAYER;

	return labels_name(shown_name_marked(role, shown_name(role, 0, game->name.text)).text,
	                   NAME_LENGTH + 1);
}

struct short_name live_games_players(const struct live_game *game)
{
	struct short_name players = live_games_name(game);

	if (game->people > 1) {
		players = labels_name(players.text, NAME_LENGTH + 1 - (int)strlen(" +7"));
		text_append(players.text, sizeof players.text, " +%d",
		            int_min(game->people, MAX_PLAYERS) - 1);
	}
	return players;
}

/* A guest can take any name, so its owner comes first. */
int live_games_find(const struct live_games *games, struct name name)
{
	int found = -1;

	for (int i = 0; i < games->count && name.text[0]; i++)
		if (name_same(games->list[i].name, name) &&
		    (found < 0 || (games->list[found].guest && !games->list[i].guest)))
			found = i;
	return found;
}

struct live_game live_games_successor(struct store *store, const struct live_game *last)
{
	struct live_games games;

	live_list(store, &games);

	const int same = live_games_find(&games, last->name);
	if (same >= 0 && games.list[same].open && games.list[same].game != last->game)
		return games.list[same];
	for (int i = 0; i < games.count; i++)
		if (games.list[i].open && games.list[i].game != last->game)
			return games.list[i];
	return (struct live_game){0};
}

struct live_game live_games_next_round(struct store *store, int64_t game, int32_t round)
{
	const int64_t now = rooms_game_now(store, game, round);
	struct live_game next;

	return now != game && live_find(store, now, &next) && next.open ? next
	                                                                : (struct live_game){0};
}
