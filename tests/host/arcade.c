#include "host/arcade.h"

#include "feed/solo.h"
#include "host/host.h"
#include "host/identity.h"
#include "ledger/ledger.h"
#include "ledger/transaction.h"
#include "recording/retention.h"

struct store arcade_store(const char *player)
{
	struct visitor visitor;
	struct store store;
	const bool known = identity_find(player, NULL, &visitor);

	store_start_hosted(&store, file_path("arcade", "", ""), known ? &visitor : NULL,
	                   visitor.key, HOST_MAX_SAVES);
	return store;
}

struct path arcade_home(const char *player)
{
	return arcade_store(player).own;
}

void arcade_enter(const char *player, int64_t game, int32_t points)
{
	struct store store = arcade_store(player);
	const struct result result =
		result_of(fixture_game(game, points), &store, name_from(""), clock_date());
	struct standing standing;

	store_make_home(&store, &store.error);
	ck_assert_msg(ledger_enter(&store, &result, &standing, &store.error), "%s",
	              store.error.text);
}

void arcade_record(const char *player, int64_t game, int32_t points)
{
	static struct solo solo;
	struct store store = arcade_store(player);
	struct standing standing;
	struct result result;

	ck_assert(store_make_home(&store, &store.error));
	fixture_plant(store.own.text, fixture_game(game, points));
	solo_share(&solo, true, true, name_from(player));
	ck_assert(solo_continue(&solo, &store, MODE_RANKED));
	for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
		solo.feed.step(&solo.feed, &(struct command){0});
	ck_assert(solo_finish(&solo, name_from(player), &result));
	ck_assert(ledger_enter(&store, &result, &standing, &store.error));
	solo_stop(&solo);
}

static struct round_pilot pilot_of(const char *player, int32_t points)
{
	struct store store = arcade_store(player);

	ck_assert(store_make_home(&store, &store.error));
	return (struct round_pilot){.role = ROLE_PLAYER,
	                            .key = store.visitor.key,
	                            .name = name_from(player),
	                            .points = points,
	                            .ticks = SECONDS(300)};
}

void arcade_enter_crew(const char *first, const char *second, int64_t game, int32_t points)
{
	struct store store = arcade_store(NULL);
	const struct round_result result = {
		.game = game,
		.mode = MODE_CREW,
		.date = 20300131,
		.points = points,
		.wave = 3,
		.ticks = SECONDS(300),
		.voyage.end = VOYAGE_LOST,
		.pilots = {pilot_of(first, points / 2),
	                   pilot_of(second, points / 4),
	                   {.role = ROLE_GUEST, .name = {"Cy"}, .points = 1, .ticks = SECONDS(300)},
	                   {.computer = true, .name = {"Egret"}, .ticks = SECONDS(300)}},
		.pilot_count = 4};

	ck_assert_msg(ledger_enter_round(&store, &result, &store.error), "%s", store.error.text);
}

bool arcade_has_recording(int64_t game)
{
	const struct store store = arcade_store(NULL);

	return scratch_exists(retention_path(&store, game).text);
}

const struct outcome *arcade_fetch(const char *name)
{
	return scratch_run(file_path("SSH_ORIGINAL_COMMAND='recording ", name,
	                             "' " ARCADE_HOST ">got && starshrike --replay got --info")
	                           .text);
}

const struct outcome *arcade_ask(const char *player, const char *command)
{
	char line[256];

	text_format(line, sizeof line, "SSH_ORIGINAL_COMMAND='%s' " ARCADE_HOST "%s%s", command,
	            player ? "--player " : "", player ? player : "");
	return scratch_run(line);
}

const struct outcome *arcade_admin(const char *command)
{
	return scratch_run(file_path(ARCADE_HOST, "--admin ", command).text);
}

int64_t arcade_sql(const char *sql)
{
	struct error error = {""};
	struct ledger ledger;

	transaction_begin(&ledger, "arcade", LEDGER_WRITE, LEDGER_WHILE);
	const int64_t number = sql_number(&ledger, sql, NO_VALUES);
	ck_assert_msg(transaction_end(&ledger, &error), "%s", error.text);
	return number;
}
