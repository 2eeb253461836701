#include "draw/field/bursts.h"

#include "base/rng.h"
#include "base/text.h"
#include "draw/glyphs.h"

enum {
	MOST_LAYERS = 5,
	WHOLE = 256, /* of a layer's life */
	STAGES = 3,  /* through which a colour cools */
	WAVE_DEPTH = MILLIROWS(1100),
	SMALL_LIGHT = ROWS(3),
	FALL = ROWS(4), /* of a feather, in all */
};

enum shape {
	SHAPE_FLASH,  /* a disc of light that cools and hollows out */
	SHAPE_WAVE,   /* a band of light that spreads */
	SHAPE_RING,   /* the same in dots, which costs far less to send */
	SHAPE_RAYS,   /* strokes that fly outwards */
	SHAPE_SPRAY,  /* debris that flies outwards */
	SHAPE_FALL,   /* the same, which then flutters down */
	SHAPE_GATHER, /* debris that flies inwards */
};

enum tint {
	TINT_FIRE,
	TINT_LIFE,
	TINT_HOME,
	TINT_PLUME,
};

struct layer {
	enum shape shape;
	enum tint tint;
	int32_t start, life; /* ticks */
	int32_t reach;       /* columns */
	int32_t count;       /* of dots, rays or pieces */
	const char *glyphs;  /* that a piece goes through in its life */
};

/* clang-format off */
static const struct {
	enum ink ink;
	uint8_t grounds[STAGES];
} tints[] = {
	[TINT_FIRE] =  {INK_SPARK_FIRE,  {230, 214, 94}},
	[TINT_LIFE] =  {INK_SPARK_LIFE,  {71,  28,  22}},
	[TINT_HOME] =  {INK_SPARK_HOME,  {38,  24,  17}},
	[TINT_PLUME] = {INK_SPARK_PLUME, {176, 90,  53}},
};

static const struct layer recipes[BURST_KIND_COUNT][MOST_LAYERS] = {
	/*                       shape         tint     start life reach count */
	[BURST_HIT] =          {{SHAPE_SPRAY,  TINT_FIRE,   0,  5,  7,  4, "\"'"}},
	[BURST_KILL] =         {{SHAPE_FLASH,  TINT_FIRE,   0,  5,  3,  0, NULL},
	                        {SHAPE_RAYS,   TINT_FIRE,   1,  7,  6,  8, NULL}},
	[BURST_BLAST] =        {{SHAPE_RING,   TINT_FIRE,   0, 10,  8, 24, "\"\"'."},
	                        {SHAPE_RAYS,   TINT_FIRE,   0,  8,  8,  8, NULL}},
	[BURST_TOW] =          {{SHAPE_GATHER, TINT_LIFE,   0,  6,  6,  6, ".'"}},
	[BURST_PRIZE] =        {{SHAPE_GATHER, TINT_FIRE,   0,  9,  9, 10, ".'\""}},
	[BURST_BITE] =         {{SHAPE_FLASH,  TINT_PLUME,  0,  6,  6,  0, NULL},
	                        {SHAPE_RAYS,   TINT_PLUME,  0,  9, 14,  4, NULL},
	                        {SHAPE_SPRAY,  TINT_LIFE,   0, 18, 16, 20, "c;,."}},
	[BURST_MEAL] =         {{SHAPE_FALL,   TINT_LIFE,   0, 24,  9, 10, "c;,."}},
	[BURST_RESCUE] =       {{SHAPE_WAVE,   TINT_LIFE,   0, 11, 11,  0, NULL},
	                        {SHAPE_RAYS,   TINT_LIFE,   2, 12, 14,  8, NULL}},
	[BURST_LINK_HOME] =    {{SHAPE_RING,   TINT_HOME,   0,  8, 11, 12, "."}},
	[BURST_BANK] =         {{SHAPE_WAVE,   TINT_HOME,   0, 12, 14,  0, NULL}},
	[BURST_BIG_BANK] =     {{SHAPE_WAVE,   TINT_HOME,   0, 16, 26,  0, NULL},
	                        {SHAPE_RAYS,   TINT_FIRE,   0, 18, 28, 16, NULL},
	                        {SHAPE_FALL,   TINT_FIRE,   4, 36, 24, 30, "$$\"'."}},
	[BURST_PICK] =         {{SHAPE_GATHER, TINT_FIRE,   0, 12, 22, 24, ".'\""},
	                        {SHAPE_WAVE,   TINT_FIRE,  11, 10, 12,  0, NULL}},
	[BURST_SIGNAL] =       {{SHAPE_RING,   TINT_HOME,   0, 10,  9, 16, "."}},
	[BURST_SHIELD_LOST] =  {{SHAPE_FLASH,  TINT_FIRE,   0,  5,  5,  0, NULL},
	                        {SHAPE_RING,   TINT_FIRE,   0, 14, 12, 12, "[]'."}},
	[BURST_FEATHERS] =     {{SHAPE_FALL,   TINT_PLUME,  0, 24, 12, 10, ")()(,."}},
	[BURST_STRIKE] =       {{SHAPE_FLASH,  TINT_HOME,   0,  8,  9,  0, NULL},
	                        {SHAPE_FALL,   TINT_HOME,   2, 26, 20, 14, "[]][;."}},
	[BURST_CRACK] =        {{SHAPE_WAVE,   TINT_HOME,   4, 16, 28,  0, NULL},
	                        {SHAPE_RAYS,   TINT_HOME,   0, 20, 32, 12, NULL}},
	[BURST_RAGE] =         {{SHAPE_WAVE,   TINT_PLUME,  0, 14, 24,  0, NULL},
	                        {SHAPE_GATHER, TINT_HOME,  10, 20, 28, 16, ".;[]"}},
	[BURST_MOULT] =        {{SHAPE_FLASH,  TINT_PLUME,  0, 12, 11,  0, NULL},
	                        {SHAPE_WAVE,   TINT_PLUME,  6, 16, 28,  0, NULL},
	                        {SHAPE_FALL,   TINT_PLUME,  4, 66, 30, 50, ")()()(,."}},
	[BURST_SHRIKE_DEATH] = {{SHAPE_FLASH,  TINT_FIRE,   0, 16, 13,  0, NULL},
	                        {SHAPE_RAYS,   TINT_FIRE,   0, 26, 44, 16, NULL},
	                        {SHAPE_WAVE,   TINT_FIRE,  10, 22, 44,  0, NULL},
	                        {SHAPE_FALL,   TINT_PLUME,  6, 74, 34, 40, ")()()(,."},
	                        {SHAPE_SPRAY,  TINT_LIFE,  14, 60, 36, 18, "oooo'."}},
	[BURST_WRECK] =        {{SHAPE_FLASH,  TINT_FIRE,   0,  7,  4,  0, NULL},
	                        {SHAPE_SPRAY,  TINT_FIRE,   0, 20, 12, 14, "#;'."}},
	[BURST_SHIP_LOST] =    {{SHAPE_FLASH,  TINT_FIRE,   0, 12,  8,  0, NULL},
	                        {SHAPE_RAYS,   TINT_FIRE,   0, 14, 22,  8, NULL},
	                        {SHAPE_WAVE,   TINT_FIRE,   5, 14, 20,  0, NULL},
	                        {SHAPE_SPRAY,  TINT_FIRE,   2, 40, 22, 36, "#;\"',."}},
};
/* clang-format on */

/* A layer in one frame. */
struct moment {
	const struct view *view;
	const struct layer *layer;
	struct point at;
	fixed reach;
	int32_t spent;  /* of WHOLE */
	struct rng rng; /* the same in every frame */
};

static bool is_light(const struct layer *layer)
{
	return layer->life > 0 && (layer->shape == SHAPE_FLASH || layer->shape == SHAPE_WAVE);
}

static fixed reach_of(const struct burst *burst, const struct layer *layer)
{
	return burst->radius > 0 ? burst->radius : layer->reach * CELL_WIDTH;
}

bool burst_is_large(const struct burst *burst)
{
	for (int i = 0; i < MOST_LAYERS; i++)
		if (is_light(&recipes[burst->kind][i]) &&
		    reach_of(burst, &recipes[burst->kind][i]) > SMALL_LIGHT)
			return true;
	return false;
}

void burst_tick(struct burst *burst)
{
	if (burst->kind == BURST_NONE)
		return;
	burst->age++;
	for (int i = 0; i < MOST_LAYERS; i++)
		if (burst->age < recipes[burst->kind][i].start + recipes[burst->kind][i].life)
			return;
	burst->kind = BURST_NONE;
}

/* Fast at first, and coming to rest. */
static fixed eased(fixed reach, int32_t spent)
{
	const int32_t left = WHOLE - int_clamp(spent, 0, WHOLE);

	return reach - reach / WHOLE * left / WHOLE * left;
}

static void mark(const struct moment *now, struct vec offset, char glyph, int32_t spent)
{
	const struct point at = view_offset(now->at, offset);

	if (view_is_clear(now->view, at))
		canvas_put(now->view->canvas, at.x, at.y, (unsigned char)glyph,
		           spent < WHOLE * 3 / 4 ? tints[now->layer->tint].ink : INK_SPARK_SPENT);
}

static char glyph_at(const struct layer *layer, int32_t spent)
{
	return layer->glyphs[spent * (int32_t)strlen(layer->glyphs) / WHOLE];
}

/* Lights the cells between two radii, with strokes at an angle to the way out. */
static void light(const struct moment *now, fixed inner, fixed outer, int stage, angle slant)
{
	const uint8_t ground = tints[now->layer->tint].grounds[int_min(stage, STAGES - 1)];
	const int rows = outer / CELL_HEIGHT;
	const int64_t least = inner > 0 ? (int64_t)inner * inner : 0;

	for (int y = -rows; y <= rows; y++) {
		for (int x = -2 * rows - 1; x <= 2 * rows + 1; x++) {
			const struct vec offset = {x * CELL_WIDTH, y * CELL_HEIGHT};
			const int64_t square = vec_square(offset);
			const struct point at = {now->at.x + x, now->at.y + y};

			if (square < least || square > (int64_t)outer * outer ||
			    !view_is_clear(now->view, at))
				continue;
			canvas_paint(now->view->canvas, at.x, at.y, ground);
			mark(now, offset, glyphs_stroke(vec_heading(offset) + slant), now->spent);
		}
	}
}

static void draw_flash(const struct moment *now)
{
	const int stage = now->spent * STAGES / WHOLE;
	const fixed radius = now->reach * 3 / 4 + eased(now->reach / 3, now->spent);
	const fixed hollow = radius / WHOLE * (2 * now->spent - WHOLE);

	light(now, hollow, radius, stage + 1, 0);
	light(now, hollow, radius * 2 / 3, stage, 0);
}

static void draw_wave(const struct moment *now)
{
	const fixed radius = eased(now->reach, now->spent + WHOLE / 8);

	light(now, radius - WAVE_DEPTH + WAVE_DEPTH / 2 / WHOLE * now->spent, radius,
	      1 + now->spent * 2 / WHOLE, DEGREES(90));
}

/* At even angles, half a step off the level when there are too few to make a star. */
static angle spoke(const struct layer *layer, int32_t nth)
{
	return FULL_TURN * nth / layer->count + (layer->count == 4 ? DEGREES(45) : 0);
}

static void draw_ring(const struct moment *now)
{
	for (int32_t i = 0; i < now->layer->count; i++)
		mark(now,
		     vec_polar(spoke(now->layer, i), eased(now->reach, now->spent + WHOLE / 4)),
		     glyph_at(now->layer, now->spent), now->spent);
}

static void draw_rays(const struct moment *now)
{
	for (int32_t i = 0; i < now->layer->count; i++) {
		const angle heading = spoke(now->layer, i);
		const fixed reach =
			i % 2 && now->layer->count > 8 ? now->reach * 2 / 3 : now->reach;

		for (fixed along = eased(reach, now->spent * 3 / 4);
		     along <= eased(reach, now->spent + WHOLE / 5);
		     along += glyphs_stroke_length(heading))
			mark(now, vec_polar(heading, along), glyphs_stroke(heading), now->spent);
	}
}

static void draw_pieces(struct moment *now)
{
	const struct layer *layer = now->layer;

	for (int32_t i = 0; i < layer->count; i++) {
		const angle heading = rng_heading(&now->rng);
		const fixed reach = rng_between(&now->rng, now->reach / 3, now->reach);
		/* They do not all go out at once. */
		const int32_t spent = now->spent * rng_between(&now->rng, 100, 140) / 100;
		struct vec offset;

		if (spent >= WHOLE)
			continue;
		if (layer->shape == SHAPE_GATHER) {
			mark(now, vec_polar(heading, eased(reach, WHOLE - spent)),
			     glyph_at(layer, spent), 0);
			continue;
		}
		offset = vec_polar(
			heading,
			eased(reach, layer->shape == SHAPE_FALL ? 2 * spent : spent + WHOLE / 8));
		if (layer->shape == SHAPE_FALL)
			offset.y = offset.y * 2 / 3 + FALL / WHOLE * spent * spent / WHOLE;
		mark(now, offset, glyph_at(layer, spent), spent);
	}
}

void burst_draw(const struct burst *burst, const struct view *view)
{
	if (burst->kind == BURST_NONE || !view->decorated || !view_sees(view, burst->position))
		return;
	for (uint32_t i = 0; i < MOST_LAYERS; i++) {
		const struct layer *layer = &recipes[burst->kind][i];
		const int32_t age = burst->age - layer->start;

		if (age < 0 || age >= layer->life || (burst->unlit && is_light(layer)))
			continue;

		struct moment now = {
			.view = view,
			.layer = layer,
			.at = view_locate(view, burst->position),
			.reach = reach_of(burst, layer),
			.spent = age * WHOLE / layer->life,
			.rng = rng_seeded((uint32_t)(burst->position.x ^ burst->position.y), i),
		};
		if (layer->shape == SHAPE_FLASH)
			draw_flash(&now);
		else if (layer->shape == SHAPE_WAVE)
			draw_wave(&now);
		else if (layer->shape == SHAPE_RING)
			draw_ring(&now);
		else if (layer->shape == SHAPE_RAYS)
			draw_rays(&now);
		else
			draw_pieces(&now);
	}
}
