#include "ui/widgets/score_entry.h"

enum {
	RETRY_EVERY = SECONDS(1),
	RETRY_FOR = SECONDS(30),
};

static bool has_profile(const struct store *store, enum mode mode)
{
	return store->role != ROLE_GUEST && mode != MODE_PRACTICE;
}

static void note_feats(struct score_entry *entry)
{
	struct profile after;

	if (entry->result.table == TABLE_PRACTICE ||
	    !ledger_profile(entry->store, store_today(entry->store), &after, NULL))
		return;
	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		entry->won[medal] = entry->lacked[medal] && after.medals[medal];
	for (int hull = 0; hull < HULL_COUNT; hull++)
		entry->earned[hull] = entry->locked[hull] && after.hulls[hull];
	entry->streak = after.streak;
}

static void try_to_enter(struct score_entry *entry)
{
	if (!ledger_enter(entry->store, &entry->result, &entry->standing, &entry->error))
		return;
	entry->state = ENTRY_ENTERED;
	entry->retry_ticks = 0;
	note_feats(entry);
}

bool score_entry_start(struct score_entry *entry, struct solo *solo, struct name name)
{
	struct store *store = solo->store;
	struct profile before;

	*entry = (struct score_entry){.store = store};
	if (has_profile(store, solo->save.mode) &&
	    ledger_profile(store, store_today(store), &before, NULL)) {
		for (int medal = 0; medal < MEDAL_COUNT; medal++)
			entry->lacked[medal] = !before.medals[medal];
		for (int hull = 0; hull < HULL_COUNT; hull++)
			entry->locked[hull] =
				!before.hulls[hull] && hull_card((enum hull)hull)->feat.text;
	}
	if (!solo_finish(solo, name, &entry->result))
		return false;
	entry->late = solo->save.mode == MODE_DAILY && entry->result.table == TABLE_PRACTICE;
	entry->state = solo->result_kept ? ENTRY_KEPT : ENTRY_UNKEPT;
	entry->retry_ticks = RETRY_FOR;
	try_to_enter(entry);
	return true;
}

bool score_entry_waits(const struct score_entry *entry)
{
	return entry->state == ENTRY_KEPT || entry->state == ENTRY_UNKEPT;
}

void score_entry_tick(struct score_entry *entry)
{
	if (--entry->retry_ticks % RETRY_EVERY == 0)
		try_to_enter(entry);
}

bool score_entry_close(struct score_entry *entry)
{
	if (score_entry_waits(entry))
		try_to_enter(entry);
	entry->retry_ticks = 0;
	if (!score_entry_waits(entry))
		return true;

	struct error *error = &entry->store->error;
	*error = entry->error;
	if (entry->state == ENTRY_KEPT)
		text_append(error->text, sizeof error->text,
		            ". The score is kept, and will be entered later");
	return false;
}
