#include "presence/slots.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

#include "presence/fair_share.h"
#include "saves/save_lock.h"

#define NOTE_EVERY MSEC(1000)

struct row {
	uint8_t guest;
	struct digest key;
	struct name name;
	struct share share;
};

static bool open_slots(struct lock_table *slots, const char *folder, enum lock_table_access access)
{
	return lock_table_open(slots, file_path(folder, "/", SLOTS_FILE), sizeof(struct row),
	                       SLOTS_MOST, access);
}

bool slots_open(struct store *store)
{
	return open_slots(&store->live.slots, store->shared.text, LOCK_TABLE_WRITE);
}

bool slots_take(struct store *store, int32_t count, const struct occupant *occupant)
{
	struct row row;

	memset(&row, 0, sizeof row);
	row.guest = occupant->guest;
	row.key = occupant->key;
	row.name = occupant->name;
	row.share = (struct share){store->address, clock_now()};
	return fair_share_take(&store->live.slots, count, &row, SAVE_LOCK_SIGNAL);
}

void slots_note_name(const struct store *store)
{
	const struct lock_table *slots = &store->live.slots;
	const uint8_t guest = store->role == ROLE_GUEST;

	if (!slots->holding)
		return;
	lock_table_amend(slots, offsetof(struct row, guest), &guest, sizeof guest);
	lock_table_amend(slots, offsetof(struct row, name), &store->name, sizeof store->name);
}

void slots_note_key(struct store *store, usec now)
{
	if (now < store->live.key_noted + NOTE_EVERY)
		return;
	store->live.key_noted = now;
	fair_share_update(&store->live.slots, (struct share){store->address, now});
}

bool slots_must_leave(const struct store *store)
{
	return lock_table_is_wanted(&store->live.slots);
}

bool slots_list(const char *folder, struct occupants *occupants)
{
	struct lock_table slots = {0};
	struct lock_walk walk = {0};
	struct row row;

	occupants->count = 0;
	if (!open_slots(&slots, folder, LOCK_TABLE_READ))
		return errno == ENOENT;
	while (lock_table_next(&slots, &walk, &row)) {
		row.key.hex[sizeof row.key.hex - 1] = row.name.text[sizeof row.name.text - 1] =
			'\0';
		occupants->list[occupants->count++] =
			(struct occupant){row.guest != 0, row.key, name_from(row.name.text)};
	}
	lock_table_close(&slots);
	return true;
}
