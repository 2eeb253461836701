#include "ledger/intake.h"

#include <dirent.h>
#include <sys/stat.h>
#include <time.h>

#include "ledger/games.h"
#include "ledger/old_scores.h"
#include "ledger/players.h"
#include "ledger/round_rows.h"
#include "ledger/waiting.h"

enum {
	BATCH = 200 /* of waiting files in one transaction, which a screen may be behind */
};

int64_t intake_player(struct ledger *ledger, struct digest home)
{
	const struct path folder = store_home(ledger->folder.text, home);
	struct stat status;

	if (!home.hex[0] || stat(folder.text, &status) != 0)
		return 0;
	const int64_t player = players_enrol(ledger, home);
	const struct name name = name_read(file_path(folder.text, "/", name_format.file).text);

	ledger_run(ledger, "UPDATE players SET seen = ? WHERE id = ?",
	           VALUES(NUMBER(status.st_mtime), NUMBER(player)));
	players_offer_name(ledger, player, name);
	return player;
}

void intake_players(struct ledger *ledger)
{
	DIR *folder = opendir(file_path(ledger->folder.text, "/", "players").text);
	struct digest home;

	if (!folder)
		return;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
		if (store_read_digest(entry->d_name, &home))
			intake_player(ledger, home);
	closedir(folder);
}

static struct path old_file(const struct ledger *ledger)
{
	return file_path(ledger->folder.text, "/", old_scores_format.file);
}

/* Release 1.0 may still be running. It replaces the whole file for each change. */
struct stamp {
	char text[96];
};

static bool old_file_changed(struct ledger *ledger, struct stamp *stamp)
{
	struct stat status;

	if (stat(old_file(ledger).text, &status) != 0)
		return false;
	text_format(stamp->text, sizeof stamp->text, "%ju %jd %jd", (uintmax_t)status.st_ino,
	            (intmax_t)status.st_size, (intmax_t)status.st_mtime);
	/* A second change within the second could leave all three as they are. */
	if (status.st_mtime == time(NULL))
		text_append(stamp->text, sizeof stamp->text, " unsettled %jd",
		            (intmax_t)clock_unique());
	return !ledger_number(ledger, "SELECT 1 FROM notes WHERE name = 'old scores' AND value = ?",
	                      VALUES(TEXT(stamp->text)));
}

/* `imported` keeps a score that the operator has removed from coming back. */
static void take_old_score(struct ledger *ledger, const struct score *score)
{
	if (ledger_run(ledger, "INSERT OR IGNORE INTO imported VALUES (?)",
	               VALUES(NUMBER(score->game))))
		games_enter_old(ledger, score);
	else
		ledger_run(
			ledger,
			"UPDATE games SET name = ?1 WHERE id = ?2 AND kind = 'old' AND name != ?1",
			VALUES(TEXT(score->name.text), NUMBER(score->game)));
}

static void take_old_scores(struct ledger *ledger)
{
	struct stamp stamp;

	if (!old_file_changed(ledger, &stamp))
		return;
	struct scores scores;
	ledger->lacking = !old_scores_read(old_file(ledger).text, &scores, ledger->error);
	for (int i = 0; i < scores.count; i++)
		take_old_score(ledger, &scores.list[i]);
	if (!ledger->lacking)
		ledger_run(ledger, "REPLACE INTO notes VALUES ('old scores', ?)",
		           VALUES(TEXT(stamp.text)));
}

bool intake_due(struct ledger *ledger)
{
	struct waiting waiting = waiting_open(ledger->folder.text);
	struct waiter waiter;
	struct stamp stamp;
	const bool any = waiting_next(&waiting, &waiter);

	waiting_close(&waiting);
	return any || old_file_changed(ledger, &stamp);
}

void intake_games(struct ledger *ledger)
{
	if (ledger->failed)
		return;
	struct waiting waiting = waiting_open(ledger->folder.text);
	struct waiter waiter;

	take_old_scores(ledger);
	for (int count = 0; count < BATCH && waiting_next(&waiting, &waiter); count++) {
		if (waiter.of_round)
			round_rows_enter(ledger, &waiter.part);
		else
			games_enter(ledger, &waiter.result);
	}
	waiting_close(&waiting);
}

void intake_tidy(struct ledger *ledger)
{
	struct waiting waiting = waiting_open(ledger->folder.text);
	struct waiter waiter;

	for (int count = 0; count < 2 * BATCH && waiting_next(&waiting, &waiter); count++)
		if (waiter.of_round ? round_rows_has(ledger, &waiter.part)
		                    : games_has(ledger, waiter.result.game))
			waiting_remove(&waiting);
	waiting_close(&waiting);
}
