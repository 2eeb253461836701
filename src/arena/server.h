/* A room's process: the only authority on what happens in it. */
#ifndef ARENA_SERVER_H
#define ARENA_SERVER_H

#include "arena/room_files.h"

/* A handler for the signals that should close the room. */
void server_note_ending(int number);
/* Runs the room whose card has been claimed, until its last person has gone or a signal has come.
 */
void server_run(struct room_storage *storage, int listener);

#endif
