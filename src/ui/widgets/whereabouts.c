#include "ui/widgets/whereabouts.h"

#include "ledger/shown_name.h"
#include "ui/widgets/live_games.h"

struct best {
	struct whereabouts where;
	enum name_match match;
};

static void consider(struct best *best, const char *shown, struct whereabouts where)
{
	const enum name_match match = shown_name_match(shown, best->where.name.text);

	if (match <= best->match)
		return;
	where.name = best->where.name;
	*best = (struct best){where, match};
}

static struct whereabouts at_room(const struct room_listing *room)
{
	return (struct whereabouts){.found = FOUND_ROOM,
	                            .game = room->game,
	                            .room = {.mode = room->mode, .room = room->room},
	                            .warming_up = rooms_is_warming_up(room)};
}

/* Rooms come first, since the list of games has a room's round under only one of its people. */
static struct whereabouts find_player(struct store *store, struct marked_name name)
{
	static struct rooms rooms;
	static struct live_games games;
	const struct whereabouts hidden = {.found = FOUND_IN_PRIVATE_ROOM};
	struct best best = {.where.name = name};

	rooms_list(store, &rooms);
	for (const struct room_listing *room = rooms.list; room < rooms.list + rooms.count; room++)
		for (int32_t i = 0; i < room->people; i++)
			consider(&best, room->pilots[i].text, room->named ? hidden : at_room(room));
	live_list(store, &games);
	for (const struct live_game *game = games.list; game < games.list + games.count; game++)
		consider(&best, live_games_marked_name(game).text,
		         (struct whereabouts){.found = FOUND_ALONE,
		                              .game = game->open ? game->game : 0});
	return best.where;
}

struct whereabouts whereabouts_find(struct store *store, struct marked_name name)
{
	struct whereabouts where = find_player(store, name);
	struct room_listing room;
	struct name room_name;

	if (where.found == FOUND_ALONE || where.found == FOUND_ROOM ||
	    !name_typed(name.text, &room_name) || !rooms_find_named(store, room_name, &room))
		return where;
	where = at_room(&room);
	where.name = name;
	where.room.name = room_name;
	return where;
}

static struct message say(const struct whereabouts *where, const char *alone)
{
	const char *const states[] = {[FOUND_NOWHERE] = "not playing",
	                              [FOUND_ALONE] = alone,
	                              [FOUND_IN_PRIVATE_ROOM] = "in a private room",
	                              [FOUND_ROOM] =
	                                      where->warming_up ? "warming up" : "not open now"};
	struct message words;

	MESSAGE(words, INK_CYAN, "%s is %s", labels_name(where->name.text, NAME_LENGTH + 1).text,
	        states[where->found]);
	return words;
}

struct message whereabouts_why_not_watched(const struct whereabouts *where)
{
	return say(where, "in private");
}

struct message whereabouts_why_not_joined(const struct whereabouts *where)
{
	return say(where, "playing alone");
}
