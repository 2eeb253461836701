/* Saved games for tests to start from. */
#ifndef TESTS_FIXTURE_H
#define TESTS_FIXTURE_H

#include "core/sandbox.h"
#include "ledger/ledger.h"
#include "rig/scratch.h"
#include "saves/saves.h"

/* Where the game keeps things under the scratch HOME. */
#define DATA ".local/share/starshrike"

struct store fixture_store(const char *folder);
/* A visitor to the folder "host", whose key is this hex digit over and over. */
struct store fixture_player(char key, int32_t most_homes);

/* fork(), for a child that ends by itself if the test does not end it. */
pid_t fixture_fork(void);
/* Waits for a child to write one to this pipe, and closes both ends. */
char fixture_await_byte(const int news[2]);
/* Starts a process that holds a lock file. */
pid_t fixture_hold_lock(const char *path);
void fixture_kill(pid_t child);

/* Nothing is closed to root, so a test of permissions starts with this. */
void fixture_become_ordinary(void);
/* And ends with this: the leak checker cannot look into a process that has changed its user. */
void fixture_end_as_ordinary(void);

/* A ranked game a few seconds in. Valid until the next call. */
struct save *fixture_game(int64_t id, int32_t points);
/* Makes the game end on its next tick, lost to a raider. */
struct save *fixture_doom(struct save *save);
/* Saves it in a folder, over any other of its mode, as a process that has since gone would have. */
void fixture_plant(const char *folder, const struct save *save);

/* Parses text as a format's file would be parsed. */
enum verdict fixture_parse(const struct format *format, const char *text, void *record,
                           struct parse_error *error);
/* The caller frees it. */
char *fixture_print(const struct format *format, const void *record);

#endif
