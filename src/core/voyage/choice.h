/* A choice between waves: of a card, which is each pilot's own, or of the way on, which is put to
 * a vote. Steering moves a cursor, and only `confirm` takes an option. */
#ifndef CORE_VOYAGE_CHOICE_H
#define CORE_VOYAGE_CHOICE_H

#include "core/game.h"

void choice_open(struct game *game, enum phase phase);
/* Call once in each tick of a choice. When its time is up, each cursor counts where it is. */
void choice_obey(struct game *game, const struct commands *commands);
bool choice_is_made(const struct game *game);
/* The option that has won the vote. */
int32_t choice_winner(const struct game *game);
/* Ticks; 0 if it waits as long as it takes. */
int32_t choice_time_left(const struct game *game);

#endif
