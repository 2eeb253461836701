/* Recorded games for tests of the shelf, all in the folder `data`. The files hold only zeros. */
#ifndef TESTS_SHELVED_H
#define TESTS_SHELVED_H

#include "ledger/entries.h"
#include "recording/retention.h"

#define SHELVED_BLOCK INT64_C(4096)

/* On normal, with no name. */
struct result shelved_result(const struct store *store, int64_t game, int32_t points);
/* Begins a game and writes its file. */
void shelved_record(struct store *store, int64_t game, int64_t blocks);
/* These two also enter it and finish. The second has one block. */
void shelved_play_as(struct store *store, struct result result, int64_t blocks);
void shelved_play(struct store *store, int64_t game, int32_t points);
/* Each scores a point less than the one before. */
void shelved_play_falling(struct store *store, int64_t first, int64_t last, int32_t points);
/* Records a game and saves it, in place of any other. */
void shelved_save(struct store *store, int64_t game);
/* Starts a process that stays in the middle of a game. */
pid_t shelved_start_playing(struct store store, int64_t game);

void shelved_backdate(int64_t game, time_t seconds);
/* As the ends of some games with no recording would. */
void shelved_tidy_often(struct store *store);

/* The games below 100 that have a recording, as "1 4-8". Valid until the next call. */
const char *shelved_games(void);
int64_t shelved_bytes(void);

#endif
