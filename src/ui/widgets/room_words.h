/* Rooms as the title and the lobby speak of them. */
#ifndef UI_WIDGETS_ROOM_WORDS_H
#define UI_WIDGETS_ROOM_WORDS_H

#include "arena/rooms.h"
#include "draw/text/message.h"

/* "Crew" or "Rivals". */
const char *room_words_mode(enum mode mode);
/* "Crew   3/8 Ann, Bob +1", in at most this many columns. It says if the room is full or private,
 * and is then grey. */
struct message room_words_line(const struct room_listing *room, int width);

#endif
