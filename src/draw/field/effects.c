#include "draw/field/effects.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/build.h"

enum {
	FLOATER_LIFE = MILLISECONDS(1100),
	FLOATER_RISE = MILLIROWS(70),
	BURST_SPEED = MILLIROWS(330),
	LEAST_POINTS_SHOWN = 50, /* a figure for every raider would bury the field */
	SHAKE_TIME = MILLISECONDS(300),
	RING_LIFE = 10,
	RING_PARTICLES = 24,
	LINK_TIME = 4, /* ticks between one link's arrival and the next's */
	LINGER_TIME = MILLISECONDS(1500),
	BELOW_BEACON = 3, /* rows */
	STRIKE_TIME = MILLISECONDS(600),
	REEL_TIME = MILLISECONDS(200),
};

static void add_particle(struct effects *effects, struct particle particle, int32_t life)
{
	const unsigned slot = effects->next_particle++ % EFFECTS_PARTICLES;

	effects->particles[slot] = particle;
	effects->lives[slot] = (uint8_t)life;
}

static void burst(struct effects *effects, struct vec at, int count, int32_t life, enum ink ink)
{
	for (int i = 0; i < count; i++) {
		const angle heading = rng_heading(&effects->rng);
		const fixed speed = rng_between(&effects->rng, BURST_SPEED / 3, BURST_SPEED);

		add_particle(effects, (struct particle){at, vec_polar(heading, speed), ink},
		             rng_between(&effects->rng, life / 2, life));
	}
}

static void ring(struct effects *effects, struct vec at, fixed radius, enum ink ink)
{
	for (angle heading = 0; heading < FULL_TURN; heading += FULL_TURN / RING_PARTICLES)
		add_particle(effects,
		             (struct particle){at, vec_polar(heading, radius / RING_LIFE), ink},
		             RING_LIFE);
}

static struct words *float_above(struct effects *effects, struct vec at, int rows)
{
	struct floater *floater =
		&effects->floaters[effects->next_floater++ % COUNT_OF(effects->floaters)];

	floater->position = vec_move(at, (struct vec){0, -ROWS(rows)});
	floater->life = FLOATER_LIFE;
	return &floater->words;
}

static void show_points_above(struct effects *effects, const struct event *event, const char *label,
                              int rows)
{
	struct words *words = float_above(effects, event->position, rows);

	text_format(words->text, sizeof words->text, "%s%s", label,
	            words_number(event->points).text);
}

static void show_points(struct effects *effects, const struct event *event, const char *label)
{
	show_points_above(effects, event, label, *label ? 2 : 1);
}

static void add_beam(struct effects *effects, struct beam beam)
{
	effects->beams[effects->next_beam++ % COUNT_OF(effects->beams)] = beam;
}

/* Above any words that have only just risen from the same place. */
static void name_upgrade(struct effects *effects, struct vec at, enum upgrade upgrade)
{
	int rows = 2;

	for (size_t i = 0; i < COUNT_OF(effects->floaters); i++)
		rows += effects->floaters[i].life == FLOATER_LIFE;
	*float_above(effects, at, rows) = words_shout(upgrade_card(upgrade)->name);
}

static void start_wave(struct effects *effects, const struct viewpoint *from)
{
	const enum upgrade picked = effects->picked;

	*effects = (struct effects){.rng = effects->rng};
	if (picked == UPGRADE_NONE)
		return;
	ring(effects, from->ship->body.position, ROWS(7), build_ink(picked));
	name_upgrade(effects, from->ship->body.position, picked);
}

static void strike(struct effects *effects, struct vec beacon, const struct event *event)
{
	struct words *words = float_above(effects, event->position, 3);

	add_beam(effects, (struct beam){beacon, event->position, STRIKE_TIME, INK_CYAN});
	burst(effects, event->position, 4 * int_min(event->value, 8), MILLISECONDS(700), INK_CYAN);
	text_format(words->text, sizeof words->text, "-%d ARMOUR", event->value);
}

/* These need more of the scene than the event holds, or are for the followed pilot alone. */
static void react_to_voyage(struct effects *effects, const struct viewpoint *from,
                            const struct event *event)
{
	const struct vec at = event->position;
	const bool own = event->player == from->number;

	if (event->kind == EVENT_WAVE_STARTED)
		start_wave(effects, from);
	else if (event->kind == EVENT_STRUCK)
		strike(effects, from->scene->wave.beacon, event);
	else if (own && event->kind == EVENT_PICKED)
		effects->picked = build_upgrade_of(event);
	else if (own && event->kind == EVENT_UPGRADE_ACTED &&
	         build_upgrade_of(event) != UPGRADE_NONE)
		name_upgrade(effects, at, build_upgrade_of(event));
	else if (own && event->kind == EVENT_REELED)
		add_beam(effects,
		         (struct beam){at, from->ship->body.position, REEL_TIME, INK_GREEN});
}

static void explode(struct effects *effects, struct vec at, enum unit_kind kind)
{
	const enum ink ink = kind == UNIT_SHIP ? INK_GOLD : glyphs_unit(kind)->ink;

	if (kind == UNIT_SHIP || kind == UNIT_SHRIKE) {
		ring(effects, at, ROWS(8), ink);
		burst(effects, at, 40, SECONDS(1), INK_ORANGE);
		effects->shake = SHAKE_TIME;
	} else {
		burst(effects, at, 6, MILLISECONDS(400), ink);
	}
}

static void react(struct effects *effects, const struct event *event)
{
	const struct vec at = event->position;

	switch (event->kind) {
	case EVENT_CRACKED:
		ring(effects, at, ROWS(10), INK_CYAN);
		*float_above(effects, at, 4) = (struct words){"CRACKED!"};
		effects->shake = SHAKE_TIME;
		break;
	case EVENT_THROWN:
		burst(effects, at, 8, MILLISECONDS(400), INK_MAGENTA);
		break;
	case EVENT_LEARNT:
		ring(effects, at, ROWS(4), INK_GREEN);
		break;
	case EVENT_POINTS:
		if (event->points >= LEAST_POINTS_SHOWN)
			show_points(effects, event, "");
		break;
	case EVENT_STREAK:
		show_points(effects, event, "STREAK +");
		break;
	case EVENT_FREED:
		ring(effects, at, ROWS(4), INK_GREEN);
		if (event->points > 0)
			show_points(effects, event, "FREED +");
		break;
	case EVENT_CHAIN_CUT:
		burst(effects, at, 4 * int_min(event->value, 6), MILLISECONDS(500), INK_GREEN);
		effects->shake = SHAKE_TIME;
		break;
	case EVENT_SHRIKE_RAGED:
		ring(effects, at, ROWS(12), INK_MAGENTA);
		ring(effects, at, ROWS(6), INK_RED);
		effects->shake = SHAKE_TIME;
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
	case EVENT_ASSIST:
		show_points_above(effects, event, "ASSIST +", 3);
		break;
	case EVENT_BOUNTY:
		show_points_above(effects, event, "BOUNTY +", 3);
		break;
	case EVENT_CATCH_UP:
		show_points_above(effects, event, "CATCH-UP +", 4);
		break;
	case EVENT_ROBBED:
		*float_above(effects, at, 1) = (struct words){"CUT!"};
		break;
	case EVENT_STUNNED:
		burst(effects, at, 6, MILLISECONDS(400), INK_ORANGE);
		break;
	case EVENT_POD_LOST:
		burst(effects, at, 10, MILLISECONDS(600), INK_ORANGE);
		break;
	case EVENT_HANDED:
	case EVENT_POD_TOWED:
	case EVENT_SAVED:
		ring(effects, at, ROWS(4), INK_GREEN);
		break;
	case EVENT_JOINED:
	case EVENT_LEFT:
	case EVENT_LEADS:
		ring(effects, at, ROWS(4), event->kind == EVENT_LEADS ? INK_GOLD : INK_CYAN);
		break;
	default:
		break;
	}
}

/* What befalls another pilot can be seen, but pays this one nothing and does not jolt them. */
static void react_to_another(struct effects *effects, const struct event *event)
{
	const int32_t shake = effects->shake;

	if (event->kind == EVENT_BANKED)
		ring(effects, event->position, ROWS(3 + int_min(event->value, 6)), INK_CYAN);
	else if (event->kind == EVENT_DESTROYED)
		burst(effects, event->position, 20, MILLISECONDS(700), INK_ORANGE);
	else if (event->points == 0 && event->kind != EVENT_ASSIST)
		react(effects, event);
	effects->shake = shake;
}

static void note_bank(struct bank_effect *bank, const struct event *event)
{
	/* Only a tick that has been shown is an earlier bank's. */
	if (event->kind == EVENT_LINK_HOME && bank->ticks > 0)
		*bank = (struct bank_effect){.count = 0};
	if (event->kind == EVENT_CLOSE_CALL)
		bank->bonus = event->points;
	if (event->kind != EVENT_LINK_HOME || event->value > EFFECTS_LINKS)
		return;
	bank->links[event->value - 1].from = event->position;
	bank->links[event->value - 1].points = event->points;
	bank->count = int_max(bank->count, event->value);
}

/* Returns the place of a link that has just reached the beacon, or 0. */
static int32_t reel_in(struct bank_effect *bank, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;

	count_up(&bank->ticks, 1);
	for (int32_t i = 0; i < events->count; i++)
		if (events->list[i].player == from->number)
			note_bank(bank, &events->list[i]);

	const int32_t link = bank->ticks / LINK_TIME;
	return bank->ticks % LINK_TIME == 0 && link <= bank->count ? link : 0;
}

void effects_tick(struct effects *effects, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;
	const int32_t link = reel_in(&effects->bank, from);

	count_down(&effects->shake);
	if (link > 0)
		ring(effects, from->scene->wave.beacon, ROWS(3 + link),
		     link == effects->bank.count ? INK_GOLD : INK_CYAN);
	for (size_t i = 0; i < COUNT_OF(effects->particles); i++) {
		struct particle *particle = &effects->particles[i];

		if (effects->lives[i] > 0 && --effects->lives[i] > 0)
			particle->position = vec_move(particle->position, particle->velocity);
	}
	for (size_t i = 0; i < COUNT_OF(effects->floaters); i++) {
		struct floater *floater = &effects->floaters[i];

		if (floater->life > 0 && --floater->life > 0)
			floater->position =
				vec_move(floater->position, (struct vec){0, -FLOATER_RISE});
	}
	for (size_t i = 0; i < COUNT_OF(effects->beams); i++)
		count_down(&effects->beams[i].life);
	for (int32_t i = 0; i < events->count; i++) {
		react_to_voyage(effects, from, &events->list[i]);
		if (events->list[i].player == NOBODY || events->list[i].player == from->number)
			react(effects, &events->list[i]);
		else
			react_to_another(effects, &events->list[i]);
	}
}

int effects_shake(const struct effects *effects)
{
	return effects->shake == 0 ? 0 : 1 - effects->shake / 2 % 2 * 2;
}

static void draw_beam(const struct beam *beam, const struct view *view)
{
	const angle heading = vec_bearing(beam->from, beam->to);
	const fixed length = vec_distance(beam->from, beam->to);
	const char stroke[] = {glyphs_stroke(heading), '\0'};

	for (fixed along = 0; along < length; along += CELL_WIDTH)
		view_sprite(view, view_locate(view, vec_ahead(beam->from, heading, along)), stroke,
		            beam->ink);
}

void effects_draw_debris(const struct effects *effects, const struct view *view)
{
	for (size_t i = 0; i < COUNT_OF(effects->beams) && view->detail != DETAIL_BARE; i++)
		if (effects->beams[i].life > 0)
			draw_beam(&effects->beams[i], view);
	if (!view->decorated)
		return;
	for (size_t i = 0; i < COUNT_OF(effects->particles); i++) {
		if (effects->lives[i] == 0)
			continue;
		const struct particle *particle = &effects->particles[i];
		const struct point at = view_locate(view, particle->position);

		/* Never a pellet's or a shard's glyph: debris must not look dangerous. */
		canvas_put(view->canvas, at.x, at.y, effects->lives[i] > 4 ? '"' : '\'',
		           particle->ink);
	}
}

static void draw_link(const struct view *view, struct vec from, int32_t ticks, int32_t span)
{
	const struct vec way = vec_offset(from, view->from.scene->wave.beacon);
	const struct vec gone = {way.x / span * ticks, way.y / span * ticks};

	view_sprite(view, view_locate(view, vec_move(from, gone)), GLYPH_TOWED, INK_GREEN);
}

static void draw_bank(const struct bank_effect *bank, const struct view *view)
{
	const int32_t home =
		view->animated ? int_min(bank->ticks / LINK_TIME, bank->count) : bank->count;
	struct point at = view_locate(view, view->from.scene->wave.beacon);
	int32_t points = 0;
	char text[64];

	if (bank->ticks > bank->count * LINK_TIME + LINGER_TIME)
		return;
	for (int32_t i = 0; i < bank->count; i++) {
		if (i < home)
			points += bank->links[i].points;
		else
			draw_link(view, bank->links[i].from, bank->ticks, (i + 1) * LINK_TIME);
	}
	if (home == 0 || !view_shows(view, at))
		return;
	at.y = int_min(at.y + BELOW_BEACON, view->area.top + view->area.height - 2);
	text_format(text, sizeof text, " %.*s %s ", home, "oooooooooooooooooooo",
	            words_number(points).text);
	view_label(view, at, text, home == bank->count ? INK_REVERSE : INK_GOLD);
	if (home < bank->count || bank->bonus == 0)
		return;
	text_format(text, sizeof text, " CLOSE CALL +%s ", words_number(bank->bonus).text);
	view_label(view, (struct point){at.x, at.y + 1}, text, INK_GOLD);
}

void effects_draw_scores(const struct effects *effects, const struct view *view)
{
	for (size_t i = 0; i < COUNT_OF(effects->floaters) && view->detail != DETAIL_BARE; i++) {
		const struct floater *floater = &effects->floaters[i];

		if (floater->life > 0)
			view_sprite(view, view_locate(view, floater->position), floater->words.text,
			            INK_GOLD);
	}
	draw_bank(&effects->bank, view);
}
