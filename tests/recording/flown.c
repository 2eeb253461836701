#include "recording/flown.h"

#include "ledger/ledger.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/transaction.h"

static struct round_pilot pilot_for(char letter)
{
	static const char *const names[] = {"Ann", "Bob", "Cy"};

	if (letter == 'c')
		return (struct round_pilot){.computer = true, .name = name_from("Wren")};
	if (letter == 'g')
		return (struct round_pilot){.role = ROLE_GUEST, .name = name_from("Gus")};
	if (letter == 'l')
		return (struct round_pilot){.role = ROLE_LOCAL, .name = name_from("Lee")};

	struct store store = entries_visitor(letter - 'A' + 1);
	ck_assert(store_make_home(&store, &store.error));
	return (struct round_pilot){.role = ROLE_PLAYER,
	                            .key = store.visitor.key,
	                            .name = name_from(names[letter - 'A'])};
}

struct round_result flown_result(int64_t game, enum mode mode, int32_t points, const char *pilots)
{
	struct round_result result = {.game = game,
	                              .mode = mode,
	                              .seed = 9,
	                              .date = clock_date(),
	                              .points = points,
	                              .wave = 3,
	                              .ticks = FLOWN_TICKS,
	                              .voyage.end = mode == MODE_CREW ? VOYAGE_LOST : VOYAGE_NONE};

	for (; *pilots; pilots++) {
		struct round_pilot pilot = pilot_for(*pilots);

		pilot.points = 100 - result.pilot_count;
		pilot.ticks = FLOWN_TICKS;
		pilot.rescued = 1;
		pilot.won = mode == MODE_RIVALS && result.pilot_count == 0;
		result.pilots[result.pilot_count++] = pilot;
	}
	return result;
}

void flown_enter(struct round_result result)
{
	struct store worker = entries_visitor(0);

	ck_assert_msg(ledger_enter_round(&worker, &result, &worker.error), "%s", worker.error.text);
}

void flown_crew(int64_t game, int32_t points, const char *pilots)
{
	flown_enter(flown_result(game, MODE_CREW, points, pilots));
}

void flown_rivals(int64_t game, const char *pilots)
{
	flown_enter(flown_result(game, MODE_RIVALS, 100, pilots));
}

const char *flown_table(void)
{
	static struct crew_table table;
	static char text[4096];
	struct store store = entries_local();

	ck_assert_msg(ledger_crews(&store, &table, &store.error), "%s", store.error.text);
	text[0] = '\0';
	for (int i = 0; i < table.count; i++) {
		const struct crew_run *run = &table.list[i];

		text_append(text, sizeof text, "%s%d", i ? "; " : "", run->points);
		for (int member = 0; member < run->member_count; member++)
			text_append(text, sizeof text, " %s",
			            scores_member_name(&run->members[member]).text);
	}
	return text;
}

struct profile flown_profile(int number)
{
	struct store store = entries_visitor(number);
	struct profile profile;

	ck_assert_msg(ledger_profile(&store, clock_date(), &profile, &store.error), "%s",
	              store.error.text);
	return profile;
}

void flown_remove_player(int number)
{
	struct ledger ledger;

	transaction_begin(&ledger, "data", LEDGER_WRITE, 0);
	roster_remove(&ledger, players_find(&ledger, entries_key(number)));
	ck_assert(transaction_end(&ledger, NULL));
	scratch_run(file_path("rm -r ", visitor_home("data", entries_key(number)).text, "").text);
}
