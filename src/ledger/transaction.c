#include "ledger/transaction.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "ledger/migrate.h"
#include "ledger/pending.h"

/* One screen can use the ledger several times. For this long after one of them has waited in vain,
 * the others do not wait. */
#define BACK_OFF MSEC(500)

static usec gave_up_at = -BACK_OFF;

/* It takes its name only once it is whole, so an empty file is never a new ledger. The lock keeps a
 * second maker from replacing the first one's. */
static void write_new_file(struct ledger *ledger)
{
	const struct path file = file_follow(sql_path(ledger, "").text);
	const struct path draft = file_path(file.text, "", ".new");
	const int lock = file_make_folder(ledger->folder.text)
	                         ? file_open_lock(sql_path(ledger, ".lock").text)
	                         : -1;

	if (lock < 0 || !file_lock_byte(lock, 0, clock_now() + ledger->patience)) {
		sql_fail(ledger, file_cause(errno));
	} else if (access(file.text, F_OK) != 0) {
		unlink(file_path(file.text, "", "-journal").text);
		unlink(draft.text);
		sql_copy(ledger, draft.text);
		if (!ledger->failed && rename(draft.text, file.text) != 0)
			sql_fail(ledger, strerror(errno));
		unlink(draft.text);
		file_sync_folder(file_folder(file.text).text);
	}
	if (lock >= 0)
		close(lock);
}

static void create(struct ledger *ledger)
{
	if (!ledger->folder.text[0]) {
		error_set(&ledger->error, "Could not keep the high scores: HOME is not set");
		ledger->failed = true;
	}
	migrate_ledger(ledger);
	if (!ledger->failed)
		write_new_file(ledger);
	if (ledger->failed)
		return;
	const struct ledger draft = *ledger;

	sql_close(ledger);
	sql_open(ledger, draft.folder.text, draft.patience);
	if (!ledger->failed)
		ledger->error = draft.error;
}

/* It has a connection of its own, so that a read-only, locked or full ledger can still be used. */
static bool catch_up(struct ledger *ledger, bool bounded)
{
	const usec lent = ledger->patience / 2;
	struct ledger writer;

	sql_open(&writer, ledger->folder.text, lent);
	migrate_ledger(&writer);
	pending_enter(&writer, bounded);
	ledger->patience -= lent - writer.patience;
	ledger->locked_out = writer.locked_out;
	sql_close(&writer);
	if (!writer.failed && writer.error.text[0])
		ledger->error = writer.error;
	return !writer.failed;
}

void transaction_begin(struct ledger *ledger, const char *folder, enum ledger_use use,
                       usec patience)
{
	const bool writing = use != LEDGER_READ && use != LEDGER_REPORT;
	const bool backs_off = patience <= LEDGER_MOMENT && clock_now() < gave_up_at + BACK_OFF;

	sql_open(ledger, folder, backs_off ? 0 : patience);
	if (writing && !ledger->lasting)
		create(ledger);
	ledger->patient = patience >= LEDGER_MOMENT;

	const bool old = migrate_is_due(ledger);
	const bool behind = ledger->lasting && !ledger->failed && (old || pending_any(folder)) &&
	                    !catch_up(ledger, use != LEDGER_REMOVE);

	if (behind && !writing && (old || use == LEDGER_REPORT))
		sql_go_private(ledger);
	if (old)
		migrate_ledger(ledger);
	if (!ledger->lasting)
		pending_enter(ledger, false);
	if (writing)
		sql_begin_writing(ledger, use == LEDGER_ADD);
	else
		sql_script(ledger, "BEGIN; PRAGMA schema_version");
}

bool transaction_end(struct ledger *ledger, struct error *error)
{
	sql_script(ledger, "COMMIT");
	sql_close(ledger);
	if (ledger->locked_out && ledger->patient)
		gave_up_at = clock_now();
	if (error && ledger->error.text[0])
		*error = ledger->error;
	return !ledger->failed;
}
