#include "draw/effects.h"

#include "base/text.h"
#include "draw/glyphs.h"

enum {
	FLOATER_LIFE = MILLISECONDS(1100),
	FLOATER_RISE = MILLIROWS(70),
	BURST_SPEED = MILLIROWS(330),
	RING_LIFE = 10,
	RING_PARTICLES = 24,
};

static void add_particle(struct effects *effects, struct particle particle)
{
	effects->particles[effects->next_particle++ % COUNT_OF(effects->particles)] = particle;
}

static void burst(struct effects *effects, struct vec at, int count, int32_t life, enum ink ink)
{
	for (int i = 0; i < count; i++) {
		const angle heading = rng_heading(&effects->rng);
		const fixed speed = rng_between(&effects->rng, BURST_SPEED / 3, BURST_SPEED);

		add_particle(effects,
		             (struct particle){at, vec_polar(heading, speed),
		                               rng_between(&effects->rng, life / 2, life), ink});
	}
}

static void ring(struct effects *effects, struct vec at, fixed radius, enum ink ink)
{
	for (angle heading = 0; heading < FULL_TURN; heading += FULL_TURN / RING_PARTICLES)
		add_particle(effects, (struct particle){at, vec_polar(heading, radius / RING_LIFE),
		                                        RING_LIFE, ink});
}

static void show_points(struct effects *effects, struct vec at, int32_t points)
{
	effects->floaters[effects->next_floater++ % COUNT_OF(effects->floaters)] = (struct floater){
		vec_move(at, (struct vec){0, -ROWS(1)}), FLOATER_LIFE, words_number(points)};
}

static void explode(struct effects *effects, struct vec at, enum unit_kind kind)
{
	const enum ink ink = kind == UNIT_SHIP ? INK_GOLD : glyphs_unit(kind)->ink;

	if (kind == UNIT_SHIP || kind == UNIT_SHRIKE) {
		ring(effects, at, ROWS(8), ink);
		burst(effects, at, 40, SECONDS(1), INK_ORANGE);
	} else {
		burst(effects, at, 6, MILLISECONDS(400), ink);
	}
}

static void react(struct effects *effects, const struct event *event)
{
	const struct vec at = event->position;

	switch (event->kind) {
	case EVENT_WAVE_STARTED:
		*effects = (struct effects){.rng = effects->rng};
		break;
	case EVENT_POINTS:
		show_points(effects, at, event->points);
		break;
	case EVENT_DESTROYED:
		explode(effects, at, (enum unit_kind)event->value);
		break;
	case EVENT_SPARK:
		burst(effects, at, 1, 4, INK_PLAIN);
		break;
	case EVENT_BLAST:
		ring(effects, at, event->value, INK_GOLD);
		ring(effects, at, event->value / 2, INK_ORANGE);
		break;
	case EVENT_BANKED:
		ring(effects, at, ROWS(4 + int_min(event->value, 6)), INK_CYAN);
		break;
	case EVENT_EATEN:
		burst(effects, at, 10, MILLISECONDS(600), INK_GREEN);
		break;
	case EVENT_SHRIKE_SHRANK:
		burst(effects, at, 12, MILLISECONDS(600), INK_MAGENTA);
		break;
	case EVENT_SHIELD_LOST:
		ring(effects, at, ROWS(4), INK_GOLD);
		break;
	case EVENT_AMMO:
	case EVENT_SHIELD_GAINED:
		burst(effects, at, 6, MILLISECONDS(400), INK_GOLD);
		break;
	default:
		break;
	}
}

void effects_tick(struct effects *effects, const struct events *events)
{
	for (size_t i = 0; i < COUNT_OF(effects->particles); i++) {
		struct particle *particle = &effects->particles[i];

		if (particle->life > 0 && --particle->life > 0)
			particle->position = vec_move(particle->position, particle->velocity);
	}
	for (size_t i = 0; i < COUNT_OF(effects->floaters); i++) {
		struct floater *floater = &effects->floaters[i];

		if (floater->life > 0 && --floater->life > 0)
			floater->position =
				vec_move(floater->position, (struct vec){0, -FLOATER_RISE});
	}
	for (int32_t i = 0; i < events->count; i++)
		react(effects, &events->list[i]);
}

void effects_draw_debris(const struct effects *effects, const struct view *view)
{
	for (size_t i = 0; i < COUNT_OF(effects->particles) && view->decorated; i++) {
		const struct particle *particle = &effects->particles[i];

		/* Never a pellet's or a shard's glyph: debris must not look dangerous. */
		if (particle->life > 0)
			view_sprite(view, view_locate(view, particle->position),
			            particle->life > 4 ? "\"" : "'", particle->ink);
	}
}

void effects_draw_scores(const struct effects *effects, const struct view *view)
{
	for (size_t i = 0; i < COUNT_OF(effects->floaters) && view->detail != DETAIL_BARE; i++) {
		const struct floater *floater = &effects->floaters[i];

		if (floater->life > 0)
			view_sprite(view, view_locate(view, floater->position), floater->words.text,
			            INK_GOLD);
	}
}
