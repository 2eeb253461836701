#include "core/voyage/lesson.h"

#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"

/* A bit for each lesson that the ship, as it is now, has done. */
static uint32_t shown(const struct player *player, const struct unit *ship)
{
	const bool launched = ship->state == STATE_ROAMING;

	return (uint32_t)launched << LESSON_STEER |
	       (uint32_t)(player->chain + player->rescued > 0) << LESSON_TOW |
	       (uint32_t)(player->rescued > 0) << LESSON_BANK |
	       (uint32_t)(player->kills > 0) << LESSON_FIRE |
	       (uint32_t)(launched && ship->body.heading % DEGREES(90) == DEGREES(45))
	               << LESSON_DIAGONAL |
	       (uint32_t)(launched && ship->body.speed == 0) << LESSON_BRAKE;
}

void lesson_step(struct game *game)
{
	struct wave *wave = &game->wave;
	struct player *player = game_player(game, 1);
	int32_t next = (int32_t)wave->lesson;

	count_up(&wave->lesson_ticks, 1);
	wave->learnt |= shown(player, ship_of(game, 1));
	while (next < LESSON_COUNT && wave->learnt & 1U << next)
		next++;
	if (next != (int32_t)wave->lesson)
		ship_report(game, EVENT_LEARNT, 1, 0);

	const bool over = next == LESSON_COUNT || wave->lesson_ticks > next * LESSON_PATIENCE ||
	                  player->chain >= LESSON_OUTGROWN ||
	                  player->chain + player->rescued >= wave->drifters - 1;
	wave->lesson = over ? LESSON_NONE : (enum lesson)next;
	/* Nothing in the lesson costs a ship, and nor does the first mistake after it. */
	player->shield |= over || next >= LESSON_FIRE;
	if (over)
		wave_bring_shrikes(game, &game->rng);
}
