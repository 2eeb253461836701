#include "draw/field/effects.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/build.h"

enum {
	LEAST_POINTS_SHOWN = 50, /* a figure for every raider would bury the field */
	SHAKE_TIME = MILLISECONDS(300),
	GLARE_TIME = MILLISECONDS(400), /* so that no large area flashes three times a second */
	BIG_BANK = 5,                   /* links */
	STRIKE_TIME = MILLISECONDS(600),
	REEL_TIME = MILLISECONDS(200),
	SCRUM_RANGE = ROWS(12), /* of the beacon */
	BEAM_GROUND = 24,
};

/* What an event sets off wherever it happens, and whether it jolts the pilot whom it befalls. */
static const struct {
	enum burst_kind burst;
	bool jolts;
	const char *pay; /* goes before its points */
} answers[EVENT_KIND_COUNT] = {
	[EVENT_SPARK] = {.burst = BURST_HIT},
	[EVENT_BLAST] = {.burst = BURST_BLAST},
	[EVENT_STREAK] = {.pay = "STREAK +"},
	[EVENT_TOWED] = {.burst = BURST_TOW},
	[EVENT_CHAIN_CUT] = {.burst = BURST_BITE, .jolts = true},
	[EVENT_FREED] = {.burst = BURST_RESCUE, .pay = "FREED +"},
	[EVENT_EATEN] = {.burst = BURST_MEAL},
	[EVENT_AMMO] = {.burst = BURST_PRIZE},
	[EVENT_SHIELD_GAINED] = {.burst = BURST_PRIZE},
	[EVENT_SHIELD_LOST] = {.burst = BURST_SHIELD_LOST},
	[EVENT_EXTRA_SHIP] = {.burst = BURST_PRIZE},
	[EVENT_SHRIKE_RAGED] = {.burst = BURST_RAGE, .jolts = true},
	[EVENT_SHRIKE_SHRANK] = {.burst = BURST_FEATHERS},
	[EVENT_THROWN] = {.burst = BURST_FEATHERS},
	[EVENT_STRUCK] = {.burst = BURST_STRIKE},
	[EVENT_CRACKED] = {.burst = BURST_CRACK, .jolts = true},
	[EVENT_LEARNT] = {.burst = BURST_PRIZE},
	[EVENT_JOINED] = {.burst = BURST_SIGNAL},
	[EVENT_LEFT] = {.burst = BURST_SIGNAL},
	[EVENT_ASSIST] = {.pay = "ASSIST +"},
	[EVENT_HANDED] = {.burst = BURST_TOW},
	[EVENT_SAVED] = {.burst = BURST_RESCUE},
	[EVENT_POD_TOWED] = {.burst = BURST_TOW},
	[EVENT_POD_LOST] = {.burst = BURST_WRECK},
	[EVENT_LEADS] = {.burst = BURST_PRIZE},
	[EVENT_STUNNED] = {.burst = BURST_HIT},
	[EVENT_BOUNTY] = {.pay = "BOUNTY +"},
	[EVENT_CATCH_UP] = {.pay = "CATCH-UP +"},
};

/* With no room, it is dropped: so many at once could not be told apart. */
static void set_off(struct effects *effects, struct burst burst)
{
	if (burst_is_large(&burst)) {
		/* Those of one tick are one flash. */
		burst.unlit = effects->glare > 0 && effects->glare < GLARE_TIME;
		effects->glare = burst.unlit ? effects->glare : GLARE_TIME;
	}
	for (size_t i = 0; i < COUNT_OF(effects->bursts); i++) {
		if (effects->bursts[i].kind == BURST_NONE) {
			effects->bursts[i] = burst;
			return;
		}
	}
}

static void set_off_at(struct effects *effects, enum burst_kind kind, struct vec position)
{
	set_off(effects, (struct burst){.kind = kind, .position = position});
}

static void add_beam(struct effects *effects, struct beam beam)
{
	effects->beams[effects->next_beam++ % COUNT_OF(effects->beams)] = beam;
}

static void name_upgrade(struct effects *effects, struct vec at, enum upgrade upgrade, enum ink ink)
{
	if (upgrade != UPGRADE_NONE)
		score_labels_float(&effects->scores, at, words_shout(upgrade_card(upgrade)->name),
		                   ink);
}

static void start_wave(struct effects *effects, const struct viewpoint *from)
{
	const enum upgrade picked = effects->picked;

	*effects = (struct effects){.picked = UPGRADE_NONE};
	if (picked != UPGRADE_NONE)
		set_off_at(effects, BURST_PICK, from->ship->body.position);
	name_upgrade(effects, from->ship->body.position, picked, INK_SCORE_PLATE);
}

static enum burst_kind end_of(const struct scene *scene, enum unit_kind kind, bool own)
{
	if (kind == UNIT_SHRIKE)
		return build_shrike_moults(scene) ? BURST_MOULT : BURST_SHRIKE_DEATH;
	if (kind == UNIT_SHIP)
		return own ? BURST_SHIP_LOST : BURST_WRECK;
	return BURST_KILL;
}

/* What anyone can see. */
static void show(struct effects *effects, const struct scene *scene, const struct event *event,
                 bool own)
{
	const struct vec at = event->position;
	struct burst burst = {.kind = answers[event->kind].burst, .position = at};

	if (event->kind == EVENT_DESTROYED)
		burst.kind = end_of(scene, (enum unit_kind)event->value, own);
	else if (event->kind == EVENT_BLAST)
		burst.radius = int_clamp(event->value, 0, ROWS(20));
	else if (event->kind == EVENT_BANKED && !own)
		burst.kind = BURST_SIGNAL;
	else if (event->kind == EVENT_STRUCK)
		add_beam(effects, (struct beam){scene->wave.beacon, at, STRIKE_TIME, true});
	else if (event->kind == EVENT_ROBBED)
		score_labels_float(&effects->scores, at, (struct words){"CUT!"}, INK_BOLD);
	set_off(effects, burst);
}

static void show_pay(struct effects *effects, const struct event *event, const char *label)
{
	struct words words;

	text_format(words.text, sizeof words.text, "%s%s", label, words_number(event->points).text);
	score_labels_float(&effects->scores, event->position, words, INK_PRIZE);
}

/* What befalls another pilot pays this one nothing, and does not jolt them. */
static void tell(struct effects *effects, const struct viewpoint *from, const struct event *event)
{
	const struct vec at = event->position;
	/* The beacon's strike reaches a shrike that is out of sight. */
	const struct vec seen = scene_in_view(from, at) ? at : from->scene->wave.beacon;
	struct words words;

	if (answers[event->kind].jolts ||
	    (event->kind == EVENT_DESTROYED &&
	     (event->value == UNIT_SHIP || event->value == UNIT_SHRIKE)))
		effects->shake = SHAKE_TIME;
	if (answers[event->kind].pay && event->points > 0)
		show_pay(effects, event, answers[event->kind].pay);
	switch (event->kind) {
	case EVENT_POINTS:
		if (event->points >= LEAST_POINTS_SHOWN)
			show_pay(effects, event, "+");
		break;
	case EVENT_STRUCK:
		text_format(words.text, sizeof words.text, "-%d ARMOUR", event->value);
		score_labels_float(&effects->scores, seen, words, INK_HOME);
		break;
	case EVENT_CRACKED:
		score_labels_float(&effects->scores, seen, (struct words){" CRACKED! "},
		                   INK_SCORE_PLATE);
		break;
	case EVENT_PICKED:
		effects->picked = build_upgrade_of(event);
		break;
	case EVENT_UPGRADE_ACTED:
		name_upgrade(effects, at, build_upgrade_of(event), INK_PRIZE);
		break;
	case EVENT_REELED:
		add_beam(effects, (struct beam){at, from->ship->body.position, REEL_TIME, false});
		break;
	default:
		break;
	}
}

static void welcome(struct effects *effects, struct vec beacon, int32_t link)
{
	if (link < effects->scores.bank.count)
		set_off_at(effects, BURST_LINK_HOME, beacon);
	else
		set_off_at(effects, link >= BIG_BANK ? BURST_BIG_BANK : BURST_BANK, beacon);
}

void effects_tick(struct effects *effects, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;
	const int32_t link = score_labels_tick(&effects->scores, from);

	count_down(&effects->shake);
	count_down(&effects->glare);
	for (size_t i = 0; i < COUNT_OF(effects->bursts); i++)
		burst_tick(&effects->bursts[i]);
	for (size_t i = 0; i < COUNT_OF(effects->beams); i++)
		count_down(&effects->beams[i].life);
	if (link > 0)
		welcome(effects, from->scene->wave.beacon, link);
	for (int32_t i = 0; i < events->count; i++) {
		const struct event *event = &events->list[i];
		const bool own = event->player == NOBODY || event->player == from->number;

		if (event->kind == EVENT_WAVE_STARTED)
			start_wave(effects, from);
		show(effects, from->scene, event, own);
		if (own)
			tell(effects, from, event);
	}
}

int effects_shake(const struct effects *effects)
{
	return effects->shake == 0 ? 0 : 1 - effects->shake / 2 % 2 * 2;
}

/* A strike is thick at first, and then drains towards the shrike. */
static void draw_beam(const struct beam *beam, const struct view *view)
{
	const angle heading = vec_bearing(beam->from, beam->to);
	const fixed length = vec_distance(beam->from, beam->to);
	const bool glowing = beam->strike && view->decorated;
	const fixed drained = glowing ? length / STRIKE_TIME * (STRIKE_TIME - 2 * beam->life) : 0;

	for (fixed along = int_max(drained, 0); along < length; along += CELL_WIDTH) {
		const struct point at = view_locate(view, vec_ahead(beam->from, heading, along));

		if (!view_is_clear(view, at))
			continue;
		if (glowing)
			canvas_paint_rect(view->canvas, (struct rect){at.x - 1, at.y, 3, 1},
			                  BEAM_GROUND);
		canvas_put(view->canvas, at.x, at.y, (unsigned char)glyphs_stroke(heading),
		           beam->strike ? INK_SPARK_HOME : INK_SPARK_LIFE);
	}
}

void effects_draw(const struct effects *effects, const struct view *view)
{
	const struct vec beacon = view->from.scene->wave.beacon;

	for (size_t i = 0; i < COUNT_OF(effects->bursts); i++)
		if (!view->scrum || !vec_within(beacon, effects->bursts[i].position, SCRUM_RANGE))
			burst_draw(&effects->bursts[i], view);
	for (size_t i = 0; i < COUNT_OF(effects->beams) && view->detail != DETAIL_BARE; i++)
		if (effects->beams[i].life > 0)
			draw_beam(&effects->beams[i], view);
	score_labels_draw_links(&effects->scores, view);
}
