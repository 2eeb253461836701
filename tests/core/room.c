#include "core/room.h"

#include "core/ship/chain.h"

struct match room;
static bool peaceful;

int32_t room_join(void)
{
	return match_join(&room, (struct pilot_name){"Ann"});
}

struct game *room_start(enum mode mode, int32_t people)
{
	peaceful = false;
	match_start(&room, mode, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
	while (people-- > 0)
		room_join();
	room_run(1);
	return &room.game;
}

struct game *room_open(int32_t people)
{
	struct game *game = room_start(MODE_CREW, people);

	peaceful = true;
	memset(&game->terrain, 0, sizeof game->terrain);
	room.scene.terrain = game->terrain;
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_SHIP)
			unit_remove(&game->units[slot]);
	game->wave.beacon = AT(0, 0);
	sandbox_add(game, UNIT_DRIFTER, AT(-110, -75), 0);
	for (int32_t player = 1; player <= int_max(people, 2); player++)
		room_put(player, vec_move(AT(0, 40), (struct vec){ROWS(30) * player, 0}), 0);
	return game;
}

void room_put(int32_t player, struct vec position, int links)
{
	struct game *game = &room.game;

	ship_place(game, ship_of(game, player), position, 0);
	game_player(game, player)->guard = 0;
	while (links-- > 0)
		chain_take(game, player, sandbox_add(game, UNIT_DRIFTER, position, 0));
}

void room_wreck(int32_t player)
{
	struct game *game = &room.game;

	game_player(game, player)->guard = 0;
	game_player(game, player)->shield = false;
	unit_hurt(game, ship_of(game, player), (struct blow){UNIT_RAIDER, NOBODY, BOLT_DAMAGE, 0});
	ck_assert(!room_flies(player));
}

void room_command(int32_t player, struct command command)
{
	struct commands commands = {0};

	commands.of[player - 1] = command;
	match_step(&room, &commands);
	for (int32_t slot = 0; slot < room.game.unit_slots && peaceful; slot++)
		if (room.game.units[slot].state == STATE_ARRIVING)
			unit_remove(&room.game.units[slot]);
}

void room_run(int ticks)
{
	while (ticks-- > 0)
		room_command(1, (struct command){.steer = DIRECTION_NONE});
}

struct event room_run_until(enum event_kind kind)
{
	for (int ticks = 0;; ticks++) {
		REQUIRE(ticks < SECONDS(60), "there was no %s event", event_kind_name(kind));
		room_run(1);
		for (int32_t i = 0; i < room.scene.events.count; i++)
			if (room.scene.events.list[i].kind == kind)
				return room.scene.events.list[i];
	}
}

const struct scene_player *room_seen(int32_t player)
{
	return &room.scene.players[player - 1];
}

bool room_flies(int32_t player)
{
	return ship_of(&room.game, player)->state != STATE_WRECKED;
}
