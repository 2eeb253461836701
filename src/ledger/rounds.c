#include "ledger/rounds.h"

#include <errno.h>
#include <string.h>

#include "ledger/crews.h"
#include "ledger/round_rows.h"
#include "ledger/waiting.h"

static struct round_part part_of(const struct round_result *result, int32_t number)
{
	return (struct round_part){.game = result->game,
	                           .mode = result->mode,
	                           .seed = result->seed,
	                           .date = result->date,
	                           .points = result->points,
	                           .wave = result->wave,
	                           .ticks = result->ticks,
	                           .number = number,
	                           .pilot = result->pilots[number]};
}

static bool has_a_person(const struct round_result *result)
{
	for (int i = 0; i < result->pilot_count; i++)
		if (!result->pilots[i].computer)
			return true;
	return false;
}

bool rounds_enter(struct store *store, const struct round_result *result)
{
	struct round_part parts[ROUNDS_MOST_PILOTS];
	struct ledger ledger;

	if (!has_a_person(result))
		return true;
	ledger_open(&ledger, store->shared.text, LEDGER_WRITE, LEDGER_MOMENT, &store->error);
	for (int i = 0; i < result->pilot_count; i++) {
		parts[i] = part_of(result, i);
		round_rows_enter(&ledger, &parts[i]);
	}
	if (ledger_close(&ledger) ||
	    waiting_add_round(store->shared.text, parts, result->pilot_count))
		return true;
	if (store->shared.text[0])
		text_format(store->error.text, sizeof store->error.text,
		            "Could not keep the round: %s (%s)", strerror(errno),
		            store->shared.text);
	return false;
}

static bool read_table(struct store *store, usec patience, struct crew_table *table)
{
	struct ledger ledger;

	ledger_open(&ledger, store->shared.text, LEDGER_READ, patience, &store->error);
	crews_read_table(&ledger, table);
	return ledger_close(&ledger);
}

bool rounds_crew_table(struct store *store, struct crew_table *table)
{
	return read_table(store, LEDGER_MOMENT, table);
}

bool rounds_crew_table_to_print(struct store *store, struct crew_table *table)
{
	return read_table(store, LEDGER_WHILE, table);
}

struct member_name rounds_member_name(const struct crew_member *member)
{
	struct member_name name;

	text_format(name.text, sizeof name.text, "%s%s%s", member->guest ? GUEST_MARK : "",
	            member->name.text, member->computer ? COMPUTER_MARK : "");
	return name;
}
