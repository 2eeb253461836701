#include "ledger/honours.h"

#include "ledger/months.h"

const char *honours_table_name(int32_t member)
{
	if (member < HONOURS_CREW)
		return scores_table_name(member);
	return mode_name(member == HONOURS_CREW ? MODE_CREW : MODE_RIVALS);
}

static struct month_places places_in(struct ledger *ledger, const struct rated *who, int32_t month,
                                     int places)
{
	const int32_t rivals = ratings_of(ledger, month, who).place;
	struct month_places found = {.month = month};

	for (int table = 0; table < DIFFICULTY_COUNT; table++)
		found.places[table] =
			months_place(ledger, month, (enum table)table, who->player, places);
	found.places[HONOURS_CREW] = months_crew_place(ledger, month, who->player, places);
	found.places[HONOURS_RIVALS] = rivals <= places ? rivals : 0;
	return found;
}

static bool has_any(const struct month_places *month)
{
	for (int table = 0; table < HONOURS_TABLES; table++)
		if (month->places[table] > 0)
			return true;
	return false;
}

/* For sql_next: those in which a player flew, the latest first. */
static sqlite3_stmt *finished_months(struct ledger *ledger, int64_t player, int32_t this_month)
{
	return sql_query(ledger,
	                 "SELECT month FROM (SELECT DISTINCT date / 100 AS month FROM games"
	                 " WHERE player = ?1 AND folded = '' UNION SELECT date / 100"
	                 " FROM pilots CROSS JOIN rounds ON entry = round"
	                 " WHERE player = ?1 AND kind IN ('player', 'local'))"
	                 " WHERE month > 0 AND month < ?2 ORDER BY month DESC",
	                 VALUES(NUMBER(player), NUMBER(this_month)));
}

void honours_read(struct ledger *ledger, const struct rated *who, int32_t this_month,
                  struct honours *honours)
{
	sqlite3_stmt *months = finished_months(ledger, who->player, this_month);

	honours->count = 0;
	while (sql_next(ledger, months)) {
		const struct month_places month =
			places_in(ledger, who, sqlite3_column_int(months, 0), HONOURS_PLACES);

		if (has_any(&month) && honours->count < HONOURS_MONTHS)
			honours->past[honours->count++] = month;
	}
	honours->running = places_in(ledger, who, this_month, SCORES_PLACES);
	honours->month_rating = ratings_of(ledger, this_month, who);
	honours->rating = ratings_of(ledger, ALL_TIME, who);
}

bool honours_show_player(struct ledger *ledger, int64_t player, int32_t this_month)
{
	struct honours honours;

	honours_read(ledger, &(struct rated){.player = player}, this_month, &honours);
	return honours.count > 0 || has_any(&honours.running) ||
	       (honours.rating.place > 0 && honours.rating.place <= SCORES_PLACES);
}
