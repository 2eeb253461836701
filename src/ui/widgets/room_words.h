/* Rooms as the title and the lobby speak of them. */
#ifndef UI_WIDGETS_ROOM_WORDS_H
#define UI_WIDGETS_ROOM_WORDS_H

#include "arena/rooms.h"
#include "draw/hud/coach.h"

/* "Crew" or "Rivals". */
const char *room_words_mode(enum mode mode);
/* "Crew   3/8 Ann, Bob +1", in at most this many columns. It says if the room is full or private,
 * and is then grey. */
struct message room_words_line(const struct room_listing *room, int width);
int room_words_count_people(const struct rooms *rooms);
/* As many of those lines as fit in the frame. */
void room_words_draw(const struct rooms *rooms, struct canvas *canvas, struct rect box);

#endif
