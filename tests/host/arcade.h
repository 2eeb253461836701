/* A host's folder, ./arcade, whose players are known by --player. */
#ifndef TESTS_HOST_ARCADE_H
#define TESTS_HOST_ARCADE_H

#include "saves/fixture.h"
#include "trials/trial.h"

#define ARCADE_HOST "starshrike --host arcade "

/* A guest's for NULL. */
struct store arcade_store(const char *player);
struct path arcade_home(const char *player);
/* Enters a finished game in the normal table, as its player's process would. */
void arcade_enter(const char *player, int64_t game, int32_t points);
/* The same for a game that is played for a second, and recorded. */
void arcade_record(const char *player, int64_t game, int32_t points);
/* Enters a crew's run by two players, a guest called Cy and a computer pilot. */
void arcade_enter_crew(const char *first, const char *second, int64_t game, int32_t points);
bool arcade_has_recording(int64_t game);
/* What --info says of the file that `recording NAME` sends. */
const struct outcome *arcade_fetch(const char *name);

/* A visit with a command and no terminal. */
const struct outcome *arcade_ask(const char *player, const char *command);
const struct outcome *arcade_admin(const char *command);
/* Runs SQL on the ledger, and returns the first number that it gives. */
int64_t arcade_sql(const char *sql);

#define ASSERT_SAYS(call, wanted_status, text)                                                     \
	do {                                                                                       \
		const struct outcome *said = (call);                                               \
		ASSERT_CONTAINS((wanted_status) == 0 ? said->out : said->err, text);               \
		ck_assert_int_eq(said->status, wanted_status);                                     \
	} while (0)

#endif
