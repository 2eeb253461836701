#include "presence/slots.h"

#include <errno.h>

struct row {
	uint8_t guest;
	struct digest key;
	struct name name;
};

static bool open_slots(struct lock_table *slots, const char *folder, enum lock_table_access access)
{
	return lock_table_open(slots, file_path(folder, "/", SLOTS_FILE), sizeof(struct row),
	                       SLOTS_MOST, access);
}

bool slots_open(struct lock_table *slots, const char *folder)
{
	return open_slots(slots, folder, LOCK_TABLE_WRITE);
}

bool slots_take(struct lock_table *slots, int32_t count, const struct occupant *occupant)
{
	if (!lock_table_take(slots, count))
		return false;
	/* On a full disk they play all the same. */
	lock_table_write(slots, &(struct row){occupant->guest, occupant->key, occupant->name});
	return true;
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
