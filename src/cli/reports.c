#include "cli/reports.h"

#include <inttypes.h>

#include "base/charset.h"
#include "core/schema.h"
#include "feed/demo.h"
#include "scene/sightings.h"

static struct setup first_setup(const struct options *options)
{
	struct settings settings;

	settings_default(&settings);
	options_apply(options, &settings);
	return launch_setup(&options->launch, options->launch.daily, settings.difficulty, 1);
}

void reports_simulate(FILE *out, const struct options *options, scene_observer *observe,
                      void *context)
{
	static struct demo demo;
	const struct game *game = &demo.game;
	const struct player *player = &game->players[0];
	const enum pilot_kind pilot = options->launch.pilot;
	struct setup setup = first_setup(options);

	for (int32_t games = options->games; games > 0 && !ferror(out); games--, setup.seed++) {
		struct sightings sightings = {0};

		demo_start(&demo, setup, pilot, options->launch.bank);
		if (observe)
			observe(context, &demo.feed.scene);
		while (game->wave.phase != PHASE_OVER) {
			demo_step(&demo);
			if (observe)
				observe(context, &demo.feed.scene);
			const struct viewpoint seen = feed_viewpoint(&demo.feed);
			sightings_add(&sightings, &seen);
		}
		fprintf(out,
		        "{\"seed\":%" PRIu32
		        ",\"pilot\":\"%s\",\"difficulty\":\"%s\",\"score\":%" PRId32
		        ",\"wave\":%" PRId32 ",\"ticks\":%" PRId32 ",\"rescued\":%" PRId32
		        ",\"eaten\":%" PRId32 ",\"kills\":%" PRId32 ",\"lost_to\":\"%s\""
		        ",\"hash\":\"%016" PRIx64 "\",\"bank\":\"%s\",\"shrike_seen\":%" PRId32
		        ",\"eaten_seen\":%" PRId32 "}\n",
		        setup.seed, pilot_kind_name((int32_t)pilot),
		        difficulty_name((int32_t)setup.difficulty), player->score,
		        game->wave.number, game->ticks, player->rescued, game->eaten, player->kills,
		        unit_kind_name((int32_t)player->lost_to), schema_hash(game),
		        bank_rule_name((int32_t)options->launch.bank), sightings.shrike_ticks,
		        sightings.meals);
		fflush(out);
	}
}

void reports_scores_text(FILE *out, const struct scores *scores)
{
	int columns = NAME_LENGTH;

	for (int i = 0; i < scores->count; i++)
		columns = int_max(columns, text_width(scores_marked_name(&scores->list[i]).text));
	fprintf(out, "TABLE  PLACE  %-*s      SCORE  WAVE  DATE              SEED\n", columns,
	        "NAME");
	for (int i = 0; i < scores->count; i++) {
		const struct score *score = &scores->list[i];
		char name[2 * sizeof score->name.text];

		text_fit(name, sizeof name, scores_marked_name(score).text, columns);
		fprintf(out, "%-6s %5d  ", scores_table_name((int32_t)score->table),
		        scores_place(scores, i));
		charset_print(out, name);
		fprintf(out, " %10" PRId32 "  %4" PRId32 "  %s  %10" PRIu32 "\n", score->points,
		        score->wave, scores_date(score->date).text, score->seed);
	}
}

/* For text that is safe to show, and so has no control code to escape. */
static void print_json_text(FILE *out, const char *text)
{
	const bool ascii = charset_wants_ascii(out);

	while (*text) {
		const uint32_t character = text_next(&text);
		char bytes[TEXT_LONGEST_CHARACTER + 1];

		text_encode(character, bytes);
		if (character == '\\' || character == '"')
			fputc('\\', out);
		if (character < 0x80 || !ascii)
			fputs(bytes, out);
		else if (character <= UINT16_MAX)
			fprintf(out, "\\u%04" PRIx32, character);
		else
			fprintf(out, "\\u%04" PRIx32 "\\u%04" PRIx32,
			        0xd800 + ((character - 0x10000) >> 10),
			        0xdc00 + (character & 0x3ff));
	}
}

void reports_scores_json(FILE *out, const struct scores *scores)
{
	fputc('[', out);
	for (int i = 0; i < scores->count; i++) {
		const struct score *score = &scores->list[i];

		fprintf(out, "%s\n{\"table\":\"%s\",\"place\":%d,\"name\":\"", i > 0 ? "," : "",
		        scores_table_name((int32_t)score->table), scores_place(scores, i));
		print_json_text(out, score->name.text);
		fprintf(out,
		        "\",\"score\":%" PRId32 ",\"wave\":%" PRId32
		        ",\"date\":\"%s\",\"seed\":%" PRIu32 ",\"guest\":%s,\"pauses\":",
		        score->points, score->wave, scores_date(score->date).text, score->seed,
		        score->guest ? "true" : "false");
		if (score->pauses == PAUSES_UNKNOWN)
			fputs("null}", out);
		else
			fprintf(out, "%" PRId32 "}", score->pauses);
	}
	fputs(scores->count > 0 ? "\n]\n" : "]\n", out);
}

void reports_recording(FILE *out, const struct contents *contents)
{
	fputs("{\"name\":\"", out);
	print_json_text(out, contents->label.name.text);
	fprintf(out,
	        "\",\"score\":%" PRId32 ",\"wave\":%" PRId32 ",\"ticks\":%" PRId32
	        ",\"complete\":%s,\"first_tick\":%" PRId32
	        ",\"mode\":\"%s\",\"difficulty\":\"%s\",\"seed\":%" PRIu32
	        ",\"date\":\"%s\",\"release\":\"",
	        contents->score, contents->wave, contents->last_tick,
	        contents->complete ? "true" : "false", contents->first_tick,
	        mode_name((int32_t)contents->mode),
	        difficulty_name((int32_t)contents->setup.difficulty), contents->setup.seed,
	        scores_date(contents->label.date).text);
	print_json_text(out, contents->release);
	fputs("\"}\n", out);
}
