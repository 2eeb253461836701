#include "presence/fair_share.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "base/text.h"
#include "presence/eviction.h"

enum {
	IPV4_BYTES = 4,
	IPV6_SITE_BYTES = 6,
	NO_ADDRESS = 1,
	NO_ROW = -1,
};

struct holder {
	struct share share;
	int32_t row;
};

/* The count stands in front, so that no two of different lengths come out alike. */
static uint64_t number_of(const uint8_t *bytes, size_t count)
{
	uint64_t number = count;

	for (size_t i = 0; i < count; i++)
		number = number << 8 | bytes[i];
	return number;
}

uint64_t fair_share_address(const char *connection)
{
	char text[INET6_ADDRSTRLEN];
	struct in6_addr address;
	uint8_t *ipv4 = address.s6_addr + sizeof address.s6_addr - IPV4_BYTES;

	if (!connection)
		return NO_ADDRESS;
	text_format(text, sizeof text, "%.*s", (int)strcspn(connection, " %"), connection);
	if (inet_pton(AF_INET, text, ipv4) == 1)
		return number_of(ipv4, IPV4_BYTES);
	if (inet_pton(AF_INET6, text, &address) != 1)
		return NO_ADDRESS;
	return IN6_IS_ADDR_V4MAPPED(&address) ? number_of(ipv4, IPV4_BYTES)
	                                      : number_of(address.s6_addr, IPV6_SITE_BYTES);
}

static size_t share_offset(const struct lock_table *table)
{
	return table->row_size - sizeof(struct share);
}

static struct share share_in(const struct lock_table *table, const void *row)
{
	struct share share;

	memcpy(&share, (const char *)row + share_offset(table), sizeof share);
	return share;
}

void fair_share_update(const struct lock_table *table, struct share share)
{
	lock_table_amend(table, share_offset(table), &share, sizeof share);
}

static int32_t read_holders(const struct lock_table *table, int32_t count, struct holder *holders)
{
	char *row = malloc(table->row_size);
	struct lock_walk walk = {0};
	int32_t found = 0;

	while (row && lock_table_next(table, &walk, row) && walk.row < count)
		if (share_in(table, row).address != 0)
			holders[found++] = (struct holder){share_in(table, row), walk.row};
	free(row);
	return found;
}

static int by_address_then_use(const void *first, const void *second)
{
	const struct share *a = &((const struct holder *)first)->share;
	const struct share *b = &((const struct holder *)second)->share;

	if (a->address != b->address)
		return a->address < b->address ? -1 : 1;
	return (a->use > b->use) - (a->use < b->use);
}

static int32_t choose(struct holder *holders, int32_t count, uint64_t newcomer)
{
	const struct holder *chosen = NULL;
	int32_t most = 0;
	int32_t own = 0;

	qsort(holders, (size_t)count, sizeof *holders, by_address_then_use);
	for (int32_t start = 0, held; start < count; start += held) {
		const struct holder *least_used = &holders[start];

		for (held = 1; start + held < count; held++)
			if (least_used[held].share.address != least_used->share.address)
				break;
		if (least_used->share.address == newcomer)
			own = held;
		if (!chosen || held > most ||
		    (held == most && least_used->share.use < chosen->share.use)) {
			chosen = least_used;
			most = held;
		}
	}
	return chosen && most - 1 >= own + 1 ? chosen->row : NO_ROW;
}

static int32_t row_to_free(const struct lock_table *table, int32_t count, uint64_t newcomer)
{
	struct holder *holders = count > 0 ? calloc((size_t)count, sizeof *holders) : NULL;
	const int32_t row =
		holders ? choose(holders, read_holders(table, count, holders), newcomer) : NO_ROW;

	free(holders);
	return row;
}

static void make_room(struct lock_table *table, int32_t count, uint64_t address, int signal)
{
	const int32_t row = row_to_free(table, count, address);

	if (row != NO_ROW && lock_table_want(table, row))
		eviction_from_row(table, row, lock_table_holder(table, row), signal);
}

bool fair_share_take(struct lock_table *table, int32_t count, const void *row, int signal)
{
	const uint64_t address = share_in(table, row).address;

	/* One at a time, so that each counts those before. Whoever has no claim does not queue. */
	if (!lock_table_take(table, count) && row_to_free(table, count, address) != NO_ROW &&
	    lock_table_begin_turn(table, clock_now() + EVICTION_PATIENCE) &&
	    !lock_table_take(table, count))
		make_room(table, count, address, signal);
	if (lock_table_take(table, count))
		lock_table_write(table, row);
	lock_table_end_turn(table);
	return table->holding;
}
