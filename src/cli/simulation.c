#include "cli/simulation.h"

#include <inttypes.h>

#include "core/capture.h"
#include "core/modes/mode.h"
#include "core/room/match.h"
#include "core/schema.h"
#include "core/voyage/cards.h"
#include "feed/demo.h"
#include "scene/sightings.h"

struct simulation {
	FILE *out;
	const struct options *options;
	scene_observer *observe;
	void *context;
};

static void show(const struct simulation *simulation, const struct scene *scene)
{
	if (simulation->observe)
		simulation->observe(simulation->context, scene);
}

static void impose_build(const struct imposed_build *build, struct game *game, int32_t ships)
{
	for (int32_t player = 1; build->given && player <= ships; player++)
		cards_impose(game, player, build->upgrades);
}

static void print_upgrades(FILE *out, const struct scene_player *player)
{
	fputs(",\"upgrades\":[", out);
	for (int32_t i = 0; i < upgrade_count(player->upgrades); i++)
		fprintf(out, "%s\"%s\"", i > 0 ? "," : "", upgrade_card(player->upgrades[i])->name);
	fputs("]", out);
}

static void print_voyage(FILE *out, const struct scene *scene)
{
	const enum sector *route = scene->voyage.route;

	fprintf(out, ",\"won\":%s,\"hull\":\"%s\",\"route\":[",
	        scene->voyage.won ? "true" : "false", hull_card(scene->setup.hull)->name);
	for (int32_t i = 0; i < VOYAGE_SECTORS && route[i] != SECTOR_NONE; i++)
		fprintf(out, "%s\"%s\"", i > 0 ? "," : "", sector_card(route[i])->name);
	fputs("]", out);
}

/* Every autopilot lands at the ending. */
static void play_game(const struct simulation *simulation, struct setup setup)
{
	static struct demo demo;
	const struct launch *launch = &simulation->options->launch;
	const struct game *game = &demo.game;
	const struct player *player = &game->players[0];
	struct sightings sightings = {0};

	demo_start(&demo, setup, launch->pilot, launch->bank);
	/* A start at a later wave comes with upgrades, which the first scene shows. */
	impose_build(&simulation->options->build, &demo.game, 1);
	capture_start(&demo.feed.scene, game, MODE_DEMO);
	show(simulation, &demo.feed.scene);
	while (game->wave.phase != PHASE_OVER) {
		impose_build(&simulation->options->build, &demo.game, 1);
		demo_step(&demo);
		show(simulation, &demo.feed.scene);
		const struct viewpoint seen = feed_viewpoint(&demo.feed);
		sightings_add(&sightings, &seen);
	}
	fprintf(simulation->out,
	        "{\"seed\":%" PRIu32 ",\"pilot\":\"%s\",\"difficulty\":\"%s\",\"score\":%" PRId32
	        ",\"wave\":%" PRId32 ",\"ticks\":%" PRId32 ",\"rescued\":%" PRId32
	        ",\"eaten\":%" PRId32 ",\"kills\":%" PRId32 ",\"lost_to\":\"%s\""
	        ",\"hash\":\"%016" PRIx64 "\",\"bank\":\"%s\",\"shrike_seen\":%" PRId32
	        ",\"eaten_seen\":%" PRId32,
	        setup.seed, pilot_kind_name((int32_t)launch->pilot),
	        difficulty_name((int32_t)setup.difficulty), player->score, game->wave.number,
	        game->ticks, player->rescued, game->eaten, player->kills,
	        unit_kind_name((int32_t)player->lost_to), schema_hash(game),
	        bank_rule_name((int32_t)launch->bank), sightings.shrike_ticks, sightings.meals);
	print_voyage(simulation->out, &demo.feed.scene);
	print_upgrades(simulation->out, &demo.feed.scene.players[0]);
	fputs("}\n", simulation->out);
}

static int32_t ship_count(const struct options *options)
{
	const int32_t listed = int_max(options->pilots.count, options->styles.count);

	return options->ships
	               ? options->ships
	               : int_max(listed, mode_rules_of(mode_usual_rules(options->launch.room.mode))
	                                         ->company);
}

static int32_t choice_for(const struct lineup *lineup, int32_t index)
{
	return lineup->of[int_min(index, lineup->count - 1)];
}

static void print_ship(FILE *out, const struct match *match, int32_t index)
{
	const struct autopilot *autopilot = &match->entrants[index].autopilot;
	const struct scene_player *player = &match->scene.players[index];
	const struct scene_pilot *pilot = &player->pilot;

	fprintf(out,
	        "{\"seat\":%" PRId32 ",\"pilot\":\"%s\",\"style\":\"%s\",\"score\":%" PRId32
	        ",\"place\":%" PRId32 ",\"won\":%s,\"rescued\":%" PRId32 ",\"kills\":%" PRId32
	        ",\"wrecks\":%" PRId32 ",\"assists\":%" PRId32 ",\"saves\":%" PRId32
	        ",\"stolen\":%" PRId32 ",\"robbed\":%" PRId32,
	        index + 1, pilot_kind_name((int32_t)autopilot->kind),
	        pilot_style_name((int32_t)autopilot->style), player->score, pilot->place,
	        pilot->won ? "true" : "false", player->rescued, player->kills, pilot->wrecks,
	        pilot->assists, pilot->saves, pilot->stolen, pilot->robbed);
	if (match->scene.mode == MODE_CREW)
		print_upgrades(out, player);
	fputs("}", out);
}

static void print_round(FILE *out, const struct match *match, enum bank_rule bank)
{
	const struct scene *scene = &match->scene;

	fprintf(out,
	        "{\"seed\":%" PRIu32 ",\"mode\":\"%s\",\"difficulty\":\"%s\",\"score\":%" PRId32
	        ",\"wave\":%" PRId32 ",\"ticks\":%" PRId32 ",\"eaten\":%" PRId32
	        ",\"hash\":\"%016" PRIx64 "\",\"bank\":\"%s\",\"ships\":[",
	        scene->setup.seed, mode_name((int32_t)scene->mode),
	        difficulty_name((int32_t)scene->setup.difficulty), scene_score(scene),
	        scene->wave.number, scene->ticks, scene->eaten, schema_hash(&match->game),
	        bank_rule_name((int32_t)bank));
	for (int32_t i = 0; i < match->company; i++) {
		fputs(i > 0 ? "," : "", out);
		print_ship(out, match, i);
	}
	fputs("]", out);
	if (scene->mode == MODE_CREW)
		print_voyage(out, scene);
	fputs("}\n", out);
}

/* Each is the first of a room of its own, so that it depends on its seed alone. */
static void play_round(const struct simulation *simulation, struct setup setup)
{
	static struct match match;
	const struct options *options = simulation->options;
	struct autopilot pilots[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		autopilot_start(&pilots[i], (enum pilot_kind)choice_for(&options->pilots, i),
		                setup.seed * MAX_PLAYERS + (uint32_t)i);
		pilots[i].style = (enum pilot_style)choice_for(&options->styles, i);
		pilots[i].bank = options->launch.bank;
	}
	match_start_unseen(&match, options->launch.room.mode, setup, pilots, ship_count(options));
	show(simulation, &match.scene);
	while (match.scene.wave.phase != PHASE_OVER) {
		impose_build(&options->build, &match.game, match.company);
		match_step(&match, &(struct commands){0});
		show(simulation, &match.scene);
	}
	print_round(simulation->out, &match, options->launch.bank);
}

void simulation_run(FILE *out, const struct options *options, scene_observer *observe,
                    void *context)
{
	const struct simulation simulation = {out, options, observe, context};
	struct settings settings;

	settings_default(&settings);
	options_apply(options, &settings);

	struct setup setup = launch_plan(&options->launch, options->launch.daily,
	                                 settings.difficulty, clock_date(), 1)
	                             .setup;
	for (int32_t games = options->games; games > 0 && !ferror(out); games--, setup.seed++) {
		(options->mode_given ? play_round : play_game)(&simulation, setup);
		fflush(out);
	}
}
