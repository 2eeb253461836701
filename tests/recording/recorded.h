/* Recorded games for tests of retention, all in the folder `data`. The files hold only zeros. */
#ifndef TESTS_RECORDED_H
#define TESTS_RECORDED_H

#include "ledger/entries.h"
#include "recording/files.h"
#include "recording/lookup.h"
#include "recording/retention.h"

#define BLOCK ((int64_t)FILES_BLOCK)

/* On normal, with no name. */
struct result recorded_result(const struct store *store, int64_t game, int32_t points);
/* Begins a game and writes its file. */
void recorded_record(struct store *store, int64_t game, int64_t blocks);
/* These two also enter it and finish. The second has one block. */
void recorded_play_as(struct store *store, struct result result, int64_t blocks);
void recorded_play(struct store *store, int64_t game, int32_t points);
/* Each scores a point less than the one before. */
void recorded_play_falling(struct store *store, int64_t first, int64_t last, int32_t points);
/* Records a game and saves it, in place of any other. */
void recorded_save(struct store *store, int64_t game);
/* Starts a process that stays in the middle of a game. */
pid_t recorded_start_playing(struct store store, int64_t game);

void recorded_backdate(int64_t game, time_t seconds);
/* As the end of a game with no recording would. */
void recorded_tidy(struct store *store);

/* The games below 100 that have a recording, as "1 4-8". Valid until the next call. */
const char *recorded_games(void);

#endif
