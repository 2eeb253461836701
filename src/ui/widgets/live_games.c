#include "ui/widgets/live_games.h"

#include "arena/rooms.h"
#include "ledger/shown_name.h"

static struct live_game game_of(const struct room_listing *room)
{
	const bool guest = room->pilots[0].text[0] == GUEST_MARK[0];

	return (struct live_game){.game = room->room,
	                          .name = name_from(room->pilots[0].text + guest),
	                          .guest = guest,
	                          .mode = room->mode,
	                          .wave = room->wave,
	                          .score = room->score,
	                          .people = room->people,
	                          .unlisted = true};
}

void live_games_list(struct store *store, struct live_games *games)
{
	static struct rooms rooms;

	live_list(store, games);
	rooms_list(store, &rooms);
	for (int i = 0; i < rooms.count; i++) {
		if (!rooms.list[i].named || rooms.list[i].people == 0)
			continue;
		games->playing++;
		if (games->count < LIVE_MOST_LISTED)
			games->list[games->count++] = game_of(&rooms.list[i]);
	}
}

struct marked_name live_games_marked_name(const struct live_game *game)
{
	const enum role role = game->guest ? ROLE_GUEST : ROLE_PLAYER;

	return shown_name_marked(role, shown_name(role, 0, game->name.text));
}

struct short_name live_games_name(const struct live_game *game)
{
	return labels_name(live_games_marked_name(game).text, NAME_LENGTH + 1);
}

struct short_name live_games_players(const struct live_game *game)
{
	struct short_name players = live_games_name(game);

	if (game->people > 1)
		text_append(players.text, sizeof players.text, " +%d",
		            int_min(game->people, MAX_PLAYERS) - 1);
	return players;
}

static bool has_same_player(const struct live_game *one, const struct live_game *other)
{
	return shown_name_match(live_games_marked_name(one).text,
	                        live_games_marked_name(other).text) == MATCH_WHOLE;
}

struct live_game live_games_successor(struct store *store, const struct live_game *last)
{
	struct live_games games;

	live_list(store, &games);
	for (int i = 0; i < games.count; i++)
		if (games.list[i].open && games.list[i].game != last->game &&
		    has_same_player(&games.list[i], last))
			return games.list[i];
	for (int i = 0; i < games.count; i++)
		if (games.list[i].open && games.list[i].game != last->game)
			return games.list[i];
	return (struct live_game){0};
}

struct live_game live_games_next_round(struct store *store, int64_t game, int32_t round)
{
	const int64_t now = rooms_of_round(store, game, round).game;
	struct live_game next;

	return now != game && live_find(store, now, &next) && next.open ? next
	                                                                : (struct live_game){0};
}
