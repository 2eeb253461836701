/* Files from every release open, whole. Each is judged by what it meant when it was written: the
 * expected values are read off the samples. */
#include "core/enemies/hunt.h"
#include "core/schema.h"
#include "core/voyage/cards.h"
#include "saves/fixture.h"
#include "saves/upgrade.h"
#include "settings/settings.h"

static struct save save;
static struct parse_error error;

static const char *sample(const char *name)
{
	return scratch_read(scratch_source(file_path("tests/samples", "/", name).text).text);
}

static void open_sample(const char *name, const struct format *format, void *record)
{
	ck_assert_msg(fixture_parse(format, sample(name), record, &error) == VERDICT_SOUND,
	              "%s:%d: %s", name, error.line, error.cause);
}

/* Every format that there has been must have a sample. */
static void open_save(int format)
{
	char name[16];

	text_format(name, sizeof name, "save-%d", format);
	open_sample(name, &save_format, &save);
}

TEST(a_save_of_every_format_plays_to_its_end_and_is_written_in_the_newest)
{
	static struct save again;
	struct autopilot pilots[MAX_PLAYERS];

	for (int format = 1; format <= upgrade_newest_format(); format++) {
		open_save(format);
		char *written = fixture_print(&save_format, &save);
		ck_assert_int_eq(strtol(written + strlen("format = "), NULL, 10),
		                 upgrade_newest_format());
		ck_assert_int_eq(fixture_parse(&save_format, written, &again, &error),
		                 VERDICT_SOUND);
		ck_assert(schema_hash(&again.game) == schema_hash(&save.game));
		ck_assert_int_eq(again.pauses, save.pauses);
		ck_assert((save.pauses == PAUSES_UNKNOWN) == (format < 4));
		free(written);

		for (int i = 0; i < MAX_PLAYERS; i++)
			autopilot_start(&pilots[i], PILOT_RANDOM, (uint32_t)i);
		while (save.game.wave.phase != PHASE_OVER) {
			sandbox_autoplay(&save.game, pilots);
			REQUIRE(!schema_inconsistency(&save.game), "it came to have %s",
			        schema_inconsistency(&save.game));
		}
	}
}

TEST(the_version_1_save_is_a_hard_game_in_wave_9_with_seven_in_tow)
{
	open_save(1);
	const struct viewpoint seen = sandbox_view(&save.game, 1);
	const struct scene *scene = seen.scene;
	const struct scene_player *player = seen.player;
	int shrike_sizes = 0;

	ck_assert(save.id == 1234567890123 && save.mode == MODE_RANKED);
	ck_assert(scene->setup.seed == 4 && scene->setup.difficulty == DIFFICULTY_HARD);
	ck_assert(scene->ticks == 1901 && scene->player_count == 1 && scene->eaten == 9);
	ck_assert(scene->wave.number == 9 && scene->wave.kind == WAVE_RESCUE &&
	          scene->wave.field == FIELD_BUMPERS && scene->wave.hunt == HUNT_DRIFTERS);
	ck_assert(scene->wave.drifters == 12 && scene->wave.eaten == 4 && scene->wave.adrift == 1);
	ck_assert(player->score == 6490 && player->ships == 4 && player->chain == 7);
	ck_assert(player->rescued == 6 && player->kills == 90 && player->best_chain == 6);
	ck_assert(player->special == SHOT_RICOCHET && player->ammo == 21);
	ck_assert_int_eq(save.game.players[0].ammo[SHOT_LANCE], 4);
	ck_assert(seen.ship->body.position.x == 7918436 && seen.ship->body.heading == DEGREES(90));
	ck_assert(scene->units[1].owner == 1 && scene->units[1].link == 5);
	ck_assert_int_eq(scene->unit_count, 45);
	ck_assert_int_eq(scene->shot_count, 12);
	for (int32_t i = 0; i < scene->unit_count; i++)
		shrike_sizes += scene->units[i].size;
	ck_assert_int_eq(shrike_sizes, 5 + 6);
	for (int32_t i = 0; i < scene->shot_count; i++)
		ck_assert_int_eq(scene->shots[i].owner, 1);
	ck_assert_int_eq(terrain_cell(&scene->terrain, 153, 0), MATERIAL_BUMPER);
}

static const struct {
	const char *script;
	enum verdict verdict;
	enum wave_kind kind;
	enum hunt hunt;
} variations[] = {
	{"s/^fight = 0/fight = 1/", VERDICT_SOUND, WAVE_FIGHT, HUNT_DRIFTERS},
	{"s/^hunt-ticks = 0/hunt-ticks = 40/", VERDICT_SOUND, WAVE_RESCUE, HUNT_SHIPS},
	{"s/^hunt-ticks = 0/hunt-ticks = 40/; s/^caught = 0/caught = 1/", VERDICT_SOUND,
         WAVE_RESCUE, HUNT_OVER},
	{.script = "s/^kind = raider/kind = dragon/", .verdict = VERDICT_NEWER},
	{.script = "s/^fight = 0/fight = 7/", .verdict = VERDICT_DAMAGED},
	{.script = "/^caught/d", .verdict = VERDICT_DAMAGED},
	{.script = "/^score/d", .verdict = VERDICT_DAMAGED},
	{.script = "/^place/d", .verdict = VERDICT_DAMAGED},
	{.script = "/^.game/d", .verdict = VERDICT_DAMAGED},
	{.script = "/^.trail/d", .verdict = VERDICT_DAMAGED},
};

TEST_EACH(an_upgrade_carries_each_old_state_over_and_hides_no_damage, COUNT_OF(variations))
{
	scratch_run(file_path("sed '", variations[nth].script,
	                      "' \"$SOURCE/tests/samples/save-1\" >save")
	                    .text);
	ck_assert_int_eq(fixture_parse(&save_format, scratch_read("save"), &save, &error),
	                 variations[nth].verdict);
	if (variations[nth].verdict != VERDICT_SOUND)
		return;
	ck_assert_int_eq(save.game.wave.kind, variations[nth].kind);
	ck_assert_int_eq(save.game.wave.hunt, variations[nth].hunt);
}

TEST(a_version_1_shot_from_an_enemy_is_nobodys)
{
	scratch_run(
		"sed 's/^source = ship/source = gunner/' \"$SOURCE/tests/samples/save-1\" >save");
	ck_assert_int_eq(fixture_parse(&save_format, scratch_read("save"), &save, &error),
	                 VERDICT_SOUND);
	ck_assert_int_gt(save.game.shot_slots, 0);
	for (int32_t slot = 0; slot < save.game.shot_slots; slot++)
		ck_assert_int_eq(save.game.shots[slot].owner, NOBODY);
}

TEST(the_version_2_save_is_two_ships_in_the_second_fight)
{
	open_save(2);
	const struct scene *scene = sandbox_view(&save.game, 1).scene;

	ck_assert(save.id == 2345678901234 && save.mode == MODE_PRACTICE && scene->ticks == 282);
	ck_assert(scene->wave.number == 10 && scene->wave.kind == WAVE_FIGHT && scene->eaten == 2);
	ck_assert_int_eq(scene->player_count, 2);
	ck_assert(scene->players[0].score == 170 && scene->players[0].chain == 3);
	ck_assert(scene->players[1].score == 20 && scene->players[1].chain == 1);
}

TEST(the_version_3_save_is_a_bite_in_wave_14_with_the_gun_astern)
{
	open_save(3);
	const struct viewpoint seen = sandbox_view(&save.game, 1);
	int seized = 0;

	ck_assert(save.id == 3456789012345 && seen.scene->ticks == 8486 &&
	          seen.scene->wave.number == 14);
	ck_assert(seen.player->score == 100020 && seen.player->chain == 3 && seen.player->astern);
	for (int32_t i = 0; i < seen.scene->unit_count; i++)
		seized += seen.scene->units[i].state == STATE_SEIZED;
	ck_assert_int_eq(seized, 1);
}

TEST(the_version_4_save_is_a_daily_game_paused_17_times)
{
	open_save(4);
	ck_assert(save.id == 4567890123456 && save.mode == MODE_DAILY && save.pauses == 17);
	ck_assert(save.game.setup.seed == 20261225 && save.game.ticks == 3000);
}

TEST(the_version_5_save_is_a_barge_in_the_second_fight)
{
	open_save(5);
	const struct viewpoint seen = sandbox_view(&save.game, 1);

	ck_assert(save.id == 5678901234567 && seen.scene->ticks == 8231 &&
	          seen.scene->setup.hull == HULL_BARGE);
	ck_assert(seen.scene->wave.number == 10 && seen.scene->wave.fight.armour == 7 &&
	          seen.scene->wave.fight.full_armour == 8);
	ck_assert(seen.scene->voyage.route[1] == SECTOR_NEBULA && seen.scene->voyage.moults == 1 &&
	          seen.scene->voyage.saved == 93);
	ck_assert(seen.player->score == 181452 && seen.player->chain == 2);
	ck_assert_int_eq(upgrade_count(seen.player->upgrades), 6);
	ck_assert(seen.player->upgrades[0] == UPGRADE_ARMOURY &&
	          seen.player->upgrades[5] == UPGRADE_HAMMER);
}

/* Flies the rest of a wave for a ship that cannot be hurt, and stops after its tally. */
static void win_the_wave(struct game *game)
{
	for (int tick = 0; game->wave.phase == PHASE_FLYING; tick++) {
		game->players[0].guard = game->players[1].guard = SHIP_GUARD_TIME;
		game->wave.armour = 0;
		game_step(game, &(struct commands){0});
		for (int32_t slot = 0; slot < game->unit_slots; slot++)
			if (game->units[slot].kind == UNIT_SHRIKE)
				unit_hurt(game, &game->units[slot],
				          (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
		REQUIRE(tick < SECONDS(600), "it does not end");
	}
	ck_assert_int_eq(unit_count(game, UNIT_SHRIKE), 0);
	while (game->wave.phase == PHASE_TALLY)
		game_step(game, &(struct commands){0});
}

TEST(a_fight_from_an_earlier_format_keeps_what_is_in_tow_and_leads_on_to_the_route)
{
	open_save(2);
	ck_assert_int_gt(sandbox_view(&save.game, 1).scene->wave.fight.health_percent, 50);
	win_the_wave(&save.game);
	ck_assert_int_ge(save.game.wave.rescued, 3 + 1);
	ck_assert_int_eq(save.game.wave.phase, PHASE_ROUTE);
}

TEST_EACH(an_earlier_game_goes_on_as_a_voyage_from_its_wave, 4)
{
	static const int32_t waves[] = {9, 10, 14, 4};
	const struct voyage *voyage = &save.game.voyage;

	open_save(nth + 1);
	ck_assert_int_eq(save.game.wave.number, waves[nth]);
	ck_assert_int_eq(voyage->moults, (waves[nth] - 1) / SECTOR_WAVES);
	ck_assert_int_eq(voyage->saved, save.game.players[0].rescued);
	for (int32_t i = 0; i < VOYAGE_SECTORS; i++)
		ck_assert_int_eq(voyage->route[i],
		                 i <= voyage->moults ? SECTOR_SHALLOWS : SECTOR_NONE);
	ck_assert(save.game.setup.hull == HULL_SKIFF && !voyage->won);
	ck_assert(cards_owed(&save.game, 1));
}

static void open_changed(const char *script)
{
	scratch_run(file_path("sed '", script, "' \"$SOURCE/tests/samples/save-4\" >save").text);
	ck_assert_msg(fixture_parse(&save_format, scratch_read("save"), &save, &error) ==
	                      VERDICT_SOUND,
	              "%d: %s", error.line, error.cause);
}

TEST_EACH(a_last_fight_that_an_earlier_game_had_lost_must_still_be_won, 2)
{
	open_changed(
		file_path(
			"s/^wave = 4/wave = 15/; s/= rescue/= fight/; s/^hunt = .*/hunt = over/; s/^hunt-ticks = 0/hunt-ticks = 900/",
			nth ? "; s/= flying/= tally/" : "", "")
			.text);
	ck_assert_int_eq(save.game.wave.phase, PHASE_FLYING);
	ck_assert_int_eq(save.game.wave.hunt, HUNT_SHIPS);
	ck_assert_int_eq(save.game.wave.hunt_ticks, 0);
	for (int32_t slot = 0; slot < save.game.unit_slots; slot++)
		if (save.game.units[slot].kind == UNIT_DRIFTER)
			unit_remove(&save.game.units[slot]);
	save.game.players[0].chain = 0;
	win_the_wave(&save.game);
	ck_assert_int_eq(save.game.wave.phase, PHASE_ENDING);
}

TEST(an_earlier_game_beyond_the_last_wave_has_its_ending_after_its_next_fight)
{
	struct game *game = &save.game;

	open_changed("s/^wave = 4/wave = 17/; s/^frenzy = .*/frenzy = 180/");
	ck_assert_int_eq(hunt_frenzy_percent(sandbox_find(game, UNIT_SHRIKE)), 50);
	while (!game->voyage.won) {
		if (game->wave.phase == PHASE_FLYING)
			sandbox_skip_wave(game);
		game_step(game, &(struct commands){{{.confirm = true}}});
		REQUIRE(game->wave.number <= 20, "there was no ending");
	}
	ck_assert_int_eq(game->wave.number, 20);
	ck_assert_int_eq(upgrade_count(game->players[0].upgrades), UPGRADE_SLOTS);
}

TEST(the_version_1_name_opens)
{
	struct name name;

	open_sample("player-1", &name_format, &name);
	ck_assert_str_eq(name.text, "Zoë");
}

TEST(version_1_settings_open)
{
	struct settings settings;

	settings_default(&settings);
	ck_assert(settings_load(&settings, scratch_source("tests/samples/config-1").text, true,
	                        &error));
	ck_assert(settings.difficulty == DIFFICULTY_HARD && settings.colour == COLOUR_NEVER);
	ck_assert(settings.keyboard == KEYBOARD_BASIC && settings.fps == 12);
	ck_assert(settings.autofire && settings.reduced_motion && settings.bell);
	ck_assert_str_eq(settings.name.text, "Zoë");
	for (int action = 0; action < ACTION_COUNT; action++) {
		const char *line = strstr(sample("config-1"),
		                          file_path("\n", bindings_setting(action), " = ").text);
		const struct key_list keys = bindings_list(&settings.bindings, (enum action)action);

		if (line)
			ck_assert_ptr_eq(strstr(line, file_path("= ", keys.text, "\n").text),
			                 strchr(line, '='));
	}
}
