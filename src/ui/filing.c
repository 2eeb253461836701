#include "ui/filing.h"

enum {
	RETRY_EVERY = SECONDS(1),
	RETRY_FOR = SECONDS(30),
};

static bool has_profile(const struct store *store, enum mode mode)
{
	return store->role != ROLE_GUEST && mode != MODE_PRACTICE;
}

static void note_feats(struct filing *filing)
{
	struct profile after;

	if (filing->result.table == TABLE_PRACTICE || !records_profile(filing->store, &after))
		return;
	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		filing->won[medal] = filing->lacked[medal] && after.medals[medal];
	filing->streak = after.streak;
}

/* Leaves the store's error as it found it. */
static void try_to_enter(struct filing *filing)
{
	struct store *store = filing->store;
	const struct error earlier = store->error;

	if (records_enter(store, &filing->result, &filing->standing)) {
		filing->state = FILING_ENTERED;
		filing->retry_ticks = 0;
		note_feats(filing);
	} else {
		filing->error = store->error;
		filing->standing = (struct standing){0};
		if (filing->state != FILING_KEPT &&
		    (records_has(store, filing->result.game) ||
		     saves_peek(store, filing->mode).id == filing->result.game))
			filing->state = FILING_KEPT;
	}
	store->error = earlier;
}

bool filing_start(struct filing *filing, struct solo *solo, struct name name)
{
	struct store *store = solo->store;
	const struct error earlier = store->error;
	const enum role role = store->role;
	struct profile before;

	*filing = (struct filing){.store = store, .mode = solo->save.mode};
	if (has_profile(store, solo->save.mode) && records_profile(store, &before))
		for (int medal = 0; medal < MEDAL_COUNT; medal++)
			filing->lacked[medal] = !before.medals[medal];
	store->error = earlier;
	if (!solo_finish(solo, name, &filing->result))
		return false;
	/* A result that could not be put aside is no loss if it can be entered. But one who has
	 * just become a guest must hear why. */
	if (store->role == role)
		store->error = earlier;
	filing->state = FILING_UNKEPT;
	filing->retry_ticks = RETRY_FOR;
	try_to_enter(filing);
	return true;
}

bool filing_waits(const struct filing *filing)
{
	return filing->state == FILING_KEPT || filing->state == FILING_UNKEPT;
}

void filing_tick(struct filing *filing)
{
	if (--filing->retry_ticks % RETRY_EVERY == 0)
		try_to_enter(filing);
}

bool filing_close(struct filing *filing)
{
	if (filing_waits(filing))
		try_to_enter(filing);
	filing->retry_ticks = 0;
	if (!filing_waits(filing))
		return true;

	struct error *error = &filing->store->error;
	*error = filing->error;
	if (filing->state == FILING_KEPT)
		text_append(error->text, sizeof error->text,
		            ". The score is kept, and will be entered later");
	return false;
}
