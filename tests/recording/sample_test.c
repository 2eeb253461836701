/* The recording of each version shows what it always has. The sample is a novice autopilot's game,
 * continued once, and has every kind of unit, state, shot and event that its release had. */
#include <stdarg.h>
#include <zlib.h>

#include "recording/tape.h"
#include "rig/scratch.h"

static void open_sample(void)
{
	REQUIRE(tape_try_open(scratch_source("tests/samples/recording-1").text), "%s",
	        tape.error.text);
}

TEST(the_version_1_recording_is_three_waves_with_a_fight)
{
	open_sample();

	const struct contents *contents = tape.contents;
	const struct scene *scene = &tape.shown;
	ck_assert_str_eq(contents->label.name.text, "Novice");
	ck_assert_str_eq(contents->release, "1.0");
	ck_assert(contents->label.game == 1234567890123 && contents->label.date == 20261225);
	ck_assert(contents->mode == MODE_PRACTICE && contents->setup.seed == 11);
	ck_assert(contents->setup.first_wave == 9 && contents->wave == 11);
	ck_assert(contents->complete && contents->last_tick == 5122 && contents->score == 22225);
	tape_seek(1500);

	const struct viewpoint seen = scene_viewpoint(scene, 1);
	ck_assert(seen.player->score == 20085 && seen.player->ships == 4 &&
	          seen.player->chain == 1);
	ck_assert(seen.ship->body.position.x / CELL_WIDTH == 219 &&
	          seen.ship->body.position.y / CELL_HEIGHT == 86 && scene->unit_count == 12);
	tape_seek(1638);
	ck_assert(scene->wave.kind == WAVE_FIGHT && scene_has_event(scene, EVENT_WAVE_STARTED));
	tape_seek(contents->last_tick);
	ck_assert(scene->wave.phase == PHASE_OVER && scene->players[0].ships == 0);
}

static uLong digest;

/* The digest is of text, with kinds by name, so that it does not depend on any later release's
 * structs or enums. */
static PRINTF_LIKE(1) void note(const char *format, ...)
{
	char text[400];
	va_list arguments;

	va_start(arguments, format);
	const int length = vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	digest = crc32(digest, (const Bytef *)text, (uInt)length);
}

static void note_body(const struct body *body)
{
	note("%d %d %d %d %d;", body->position.x, body->position.y, body->heading, body->speed,
	     body->radius);
}

static void note_wave(const struct scene_wave *wave)
{
	const struct scene_fight *fight = &wave->fight;

	note("%d %s %s %s %d %s %d %s %d %d %d %d %d %d %d %d;", wave->number,
	     wave_kind_name(wave->kind), field_kind_name(wave->field),
	     unit_kind_name(wave->newcomer), wave->new_field, phase_name(wave->phase), wave->ticks,
	     hunt_name(wave->hunt), wave->drifters, wave->adrift, wave->rescued, wave->eaten,
	     wave->bonus, wave->penalty, wave->beacon.x, wave->beacon.y);
	note("%s %s %d %d %d %d;", boss_name(fight->boss), tactic_name(fight->tactic), fight->phase,
	     fight->phases, fight->health_percent, fight->shielded);
}

static void note_player(const struct scene_player *player)
{
	note("%d %d %d %s %d %d %d %d %d %d %d %d %d %d %d %d %s %d %d %d;", player->ship,
	     player->score, player->ships, shot_kind_name(player->special), player->ammo,
	     player->shield, player->guard, player->chain, player->chain_worth,
	     player->next_link_worth, player->cruise, player->drag_percent, player->chain_hunted,
	     player->ship_hunted, player->astern, player->streak, unit_kind_name(player->lost_to),
	     player->rescued, player->kills, player->best_chain);
}

static void note_unit(const struct scene_unit *unit)
{
	note("%d %s %d %s %d %d %d %d %d %d %d %d %d %s;", unit->id, unit_kind_name(unit->kind),
	     unit->owner, unit_state_name(unit->state), unit->state_ticks, unit->state_span,
	     unit->aim, unit->hostile, unit->frenzy, unit->targeted, unit->link, unit->size,
	     unit->grip, shot_kind_name(unit->cargo));
	note_body(&unit->body);
}

static void note_shot(const struct scene_shot *shot)
{
	note("%d %s %d %d;", shot->id, shot_kind_name(shot->kind), shot->owner, shot->cloud);
	note_body(&shot->body);
}

static void note_event(const struct event *event)
{
	note("%s %d %d %d %d ", event_kind_name(event->kind), event->position.x, event->position.y,
	     event->player, event->points);
	if (event->kind == EVENT_DESTROYED || event->kind == EVENT_SEIZED)
		note("%s;", unit_kind_name(event->value));
	else if (event->kind == EVENT_AMMO)
		note("%s;", shot_kind_name(event->value));
	else
		note("%d;", event->value);
}

static void note_terrain(const struct terrain *terrain)
{
	for (int32_t row = 0; row < WORLD_ROWS; row++)
		for (int32_t column = 0; column < WORLD_COLUMNS; column++)
			note("%s", material_name(terrain->cells[row][column]));
	for (int32_t i = 0; i < terrain->planet_count; i++)
		note("%d %d %d;", terrain->planets[i].centre.x, terrain->planets[i].centre.y,
		     terrain->planets[i].radius);
}

/* If this fails, then so has every recording that anyone has kept. Leave the digest alone. */
TEST(every_scene_of_the_version_1_recording_is_what_it_was)
{
	const struct scene *scene = &tape.shown;

	open_sample();
	for (int32_t wave = 0; tape_next(); wave = scene->wave.number) {
		note("%d %d %s;", scene->ticks, scene->eaten,
		     difficulty_name(scene->setup.difficulty));
		note_wave(&scene->wave);
		note_player(&scene->players[0]);
		for (int32_t i = 0; i < scene->unit_count; i++)
			note_unit(&scene->units[i]);
		for (int32_t i = 0; i < scene->shot_count; i++)
			note_shot(&scene->shots[i]);
		for (int32_t i = 0; i < scene->events.count; i++)
			note_event(&scene->events.list[i]);
		if (scene->wave.number != wave)
			note_terrain(&scene->terrain);
	}
	ck_assert_str_eq(tape.error.text, "");
	ck_assert_uint_eq(digest, 199405047);
}

TEST(the_version_1_recording_of_a_room_has_its_round_and_its_pilots)
{
	const struct scene *scene = &tape.shown;
	const struct scene_player *players = scene->players;

	REQUIRE(tape_try_open(scratch_source("tests/samples/recording-1-arena").text), "%s",
	        tape.error.text);
	while (tape_next())
		continue;
	ck_assert(scene->mode == MODE_RIVALS && scene->ticks == 600 &&
	          tape.contents->score == 2442);
	ck_assert(scene->round.ticks_left == 4890 && scene->round.haven == ROWS(10));
	ck_assert_str_eq(players[0].pilot.name.text, "~Zoë Ωμέγα");
	ck_assert(players[0].pilot.seat == SEAT_PERSON && players[0].pilot.call == CALL_THANKS);
	ck_assert(players[3].pilot.seat == SEAT_COMPUTER && players[3].pilot.place == 1);
	ck_assert_int_eq(players[4].pilot.seat, SEAT_EMPTY);
}
