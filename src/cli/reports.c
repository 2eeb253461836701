#include "cli/reports.h"

#include <inttypes.h>

#include "base/charset.h"

void reports_voyage_note(FILE *out, struct voyage_result voyage)
{
	if (voyage.end == VOYAGE_NONE)
		fputs("  [earlier rules]", out);
	else if (voyage.end == VOYAGE_WON)
		fprintf(out, "  [won, grade %c]", scene_grade(voyage.saved_percent));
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
		const struct marked_name name = scores_marked_name(score);

		fprintf(out, "%-6s %5d  ", scores_table_name((int32_t)score->table),
		        scores_place(scores, i));
		charset_print_name(out, name.text);
		fprintf(out, "%*s", columns - text_width(name.text), "");
		fprintf(out, " %10" PRId32 "  %4" PRId32 "  %s  %10" PRIu32, score->points,
		        score->wave, scores_date(score->date).text, score->seed);
		reports_voyage_note(out, score->voyage);
		if (score->try_number > 0)
			fprintf(out, "  [try %" PRId32 "]", score->try_number);
		fputc('\n', out);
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

static void print_json_voyage(FILE *out, struct voyage_result voyage)
{
	if (voyage.end == VOYAGE_NONE) {
		fputs(",\"voyage\":null", out);
		return;
	}
	fprintf(out, ",\"voyage\":{\"hull\":\"%s\",\"saved_percent\":%" PRId32,
	        hull_name((int32_t)voyage.hull), voyage.saved_percent);
	if (voyage.end == VOYAGE_WON)
		fprintf(out, ",\"won\":true,\"grade\":\"%c\"}", scene_grade(voyage.saved_percent));
	else
		fputs(",\"won\":false,\"grade\":null}", out);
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
			fputs("null", out);
		else
			fprintf(out, "%" PRId32, score->pauses);
		print_json_voyage(out, score->voyage);
		if (score->try_number > 0)
			fprintf(out, ",\"try\":%" PRId32, score->try_number);
		else if (score->table == TABLE_DAILY)
			fputs(",\"try\":null", out);
		fputc('}', out);
	}
	fputs(scores->count > 0 ? "\n]\n" : "]\n", out);
}

void reports_crews_text(FILE *out, const struct crew_table *table)
{
	fputs("PLACE      SCORE  WAVE  DATE        CREW\n", out);
	for (int i = 0; i < table->count; i++) {
		const struct crew_run *run = &table->list[i];

		fprintf(out, "%5d %10" PRId32 "  %4" PRId32 "  %s", i + 1, run->points, run->wave,
		        scores_date(run->date).text);
		for (int member = 0; member < run->member_count; member++) {
			fputs(member > 0 ? ", " : "  ", out);
			charset_print_name(out, scores_member_name(&run->members[member]).text);
		}
		reports_voyage_note(out, run->voyage);
		fputc('\n', out);
	}
}

static void print_members(FILE *out, const struct crew_run *run)
{
	for (int i = 0; i < run->member_count; i++) {
		const struct crew_member *member = &run->members[i];

		fprintf(out, "%s{\"name\":\"", i > 0 ? "," : "");
		print_json_text(out, member->name.text);
		fprintf(out, "\",\"guest\":%s,\"computer\":%s}", member->guest ? "true" : "false",
		        member->computer ? "true" : "false");
	}
}

void reports_crews_json(FILE *out, const struct crew_table *table)
{
	fputc('[', out);
	for (int i = 0; i < table->count; i++) {
		const struct crew_run *run = &table->list[i];

		fprintf(out,
		        "%s\n{\"table\":\"crew\",\"place\":%d,\"score\":%" PRId32
		        ",\"wave\":%" PRId32 ",\"date\":\"%s\",\"pilots\":[",
		        i > 0 ? "," : "", i + 1, run->points, run->wave,
		        scores_date(run->date).text);
		print_members(out, run);
		fputc(']', out);
		print_json_voyage(out, run->voyage);
		fputc('}', out);
	}
	fputs(table->count > 0 ? "\n]\n" : "]\n", out);
}

void reports_rivals_text(FILE *out, const struct rivals_table *table)
{
	fputs("PLACE  RATING  BEATEN  NAME\n", out);
	for (int i = 0; i < table->count; i++) {
		const struct rating *rating = &table->list[i];

		fprintf(out, "%5" PRId32 "  %6" PRId32 "  %6" PRId32 "  ", rating->place,
		        rating->points, rating->beaten);
		charset_print_name(out, rating->name.text);
		fputc('\n', out);
	}
}

void reports_rivals_json(FILE *out, const struct rivals_table *table)
{
	fputc('[', out);
	for (int i = 0; i < table->count; i++) {
		const struct rating *rating = &table->list[i];

		fprintf(out, "%s\n{\"table\":\"rivals\",\"place\":%" PRId32 ",\"name\":\"",
		        i > 0 ? "," : "", rating->place);
		print_json_text(out, rating->name.text);
		fprintf(out, "\",\"rating\":%" PRId32 ",\"beaten\":%" PRId32 "}", rating->points,
		        rating->beaten);
	}
	fputs(table->count > 0 ? "\n]\n" : "]\n", out);
}

static void print_pilots(FILE *out, const struct scene *scene)
{
	const char *comma = "";

	for (int32_t i = 0; i < scene->player_count && scene_in_arena(scene); i++) {
		const struct scene_player *player = &scene->players[i];
		struct pilot_name name;

		if (player->pilot.seat == SEAT_EMPTY)
			continue;
		text_copy_safe(name.text, sizeof name.text, player->pilot.name.text);
		fprintf(out, "%s{\"seat\":%" PRId32 ",\"name\":\"", comma, i + 1);
		print_json_text(out, name.text);
		fprintf(out, "\",\"computer\":%s,\"score\":%" PRId32 ",\"won\":%s}",
		        player->pilot.seat == SEAT_COMPUTER ? "true" : "false", player->score,
		        player->pilot.won ? "true" : "false");
		comma = ",";
	}
}

void reports_recording(FILE *out, const struct contents *contents, const struct scene *last)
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
	fputs("\",\"pilots\":[", out);
	print_pilots(out, last);
	fputs("]}\n", out);
}
