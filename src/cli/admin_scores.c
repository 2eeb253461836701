#include "cli/admin_scores.h"

#include <inttypes.h>
#include <string.h>

#include "base/charset.h"
#include "cli/reports.h"
#include "ledger/games.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"
#include "recording/retention.h"

static void print_score(FILE *out, const struct score *score)
{
	fprintf(out, "%19" PRId64 "  %-8s  ", score->game,
	        scores_table_name((int32_t)score->table));
	job_print_name(out, scores_marked_name(score).text);
	fprintf(out, " %10" PRId32 "  %4" PRId32 "  %s", score->points, score->wave,
	        scores_date(score->date).text);
	reports_voyage_note(out, score->voyage);
	fputc('\n', out);
}

/* In a game's columns, with its other pilots after them. */
static void print_round(FILE *out, const struct crew_run *round)
{
	fprintf(out, "%19" PRId64 "  %-8s  ", round->game, mode_name((int32_t)round->mode));
	job_print_name(out, scores_member_name(&round->members[0]).text);
	fprintf(out, " %10" PRId32 "  %4" PRId32 "  %s", round->points, round->wave,
	        scores_date(round->date).text);
	for (int i = 1; i < round->member_count; i++) {
		fputs(i == 1 ? "  with " : ", ", out);
		charset_print_name(out, scores_member_name(&round->members[i]).text);
	}
	if (round->mode == MODE_CREW)
		reports_voyage_note(out, round->voyage);
	fputc('\n', out);
}

static void print_rounds_of(struct job *job, int64_t player)
{
	sqlite3_stmt *rounds = rounds_of(&job->ledger, player);
	struct crew_run round;

	while (sql_next(&job->ledger, rounds))
		if (rounds_read_everyone(&job->ledger, sqlite3_column_int64(rounds, 0), &round))
			print_round(job->out, &round);
}

static void print_games_of(struct job *job)
{
	const bool guest = strncmp(job->first, GUEST_MARK, strlen(GUEST_MARK)) == 0;
	const int64_t player = job_find_member(job).player;
	sqlite3_stmt *games = roster_games(
		&job->ledger, player, name_from(job->first + (guest ? strlen(GUEST_MARK) : 0)));

	while (sql_next(&job->ledger, games)) {
		const struct score score =
			tables_score(&job->ledger, sqlite3_column_int64(games, 0));

		print_score(job->out, &score);
	}
	if (player != 0)
		print_rounds_of(job, player);
}

static void print_tables(struct job *job)
{
	static struct scores scores;
	static struct crew_table crews;

	tables_read(&job->ledger, SCORES_DAYS, &scores);
	rounds_read_table(&job->ledger, &crews);
	for (int i = 0; i < scores.count; i++)
		print_score(job->out, &scores.list[i]);
	for (int i = 0; i < crews.count; i++)
		if (rounds_read_everyone(&job->ledger, crews.list[i].game, &crews.list[i]))
			print_round(job->out, &crews.list[i]);
}

bool admin_scores_list(struct job *job)
{
	job_begin(job, LEDGER_REPORT);
	fputs("                 ID  TABLE     NAME               SCORE  WAVE  DATE\n", job->out);
	if (job->first)
		print_games_of(job);
	else
		print_tables(job);
	return job_end(job);
}

static bool remove_game(struct job *job, int64_t game)
{
	const struct score score = tables_score(&job->ledger, game);

	if (!games_remove(&job->ledger, game))
		return false;
	fprintf(job->out, "Removed %s's %" PRId32 " points.\n", scores_marked_name(&score).text,
	        score.points);
	return true;
}

static bool remove_round(struct job *job, int64_t game)
{
	struct crew_run round;

	if (!rounds_read(&job->ledger, game, &round) || !rounds_remove(&job->ledger, game))
		return false;
	fprintf(job->out, "Removed a round of %" PRId32 " points, for everyone who flew in it.\n",
	        round.points);
	return true;
}

bool admin_scores_remove(struct job *job)
{
	int64_t game = 0;

	text_to_number(job->first, 0, INT64_MAX, &game);
	job_begin(job, LEDGER_REMOVE);

	const bool removed = remove_game(job, game) || remove_round(job, game) ||
	                     JOB_REFUSE(job, "no score has the id %s", job->first);
	if (!job_end(job) || !removed)
		return false;
	retention_forget_game(job->folder, game);
	return true;
}
