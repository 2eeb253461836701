#include "scene/likeness.h"

#include "scene/stream/fields.h"
#include "test.h"

enum {
	SHIP_TOLERANCE = ROWS(1) / 32
};

static void require_fields(int32_t tick, enum part part, const void *shown, const void *saw)
{
	const struct part_table *table = &fields_parts[part];

	for (const struct field *field = table->fields; field < table->fields + table->count;
	     field++)
		REQUIRE(fields_get(field, shown) == fields_get(field, saw),
		        "at tick %d a %s's %s is %d, not %d", tick, table->name, field->name,
		        fields_get(field, shown), fields_get(field, saw));
}

static void require_body(int32_t tick, const struct body *shown, const struct body *saw,
                         fixed tolerance, bool pointed)
{
	const struct vec miss = vec_offset(shown->position, saw->position);

	REQUIRE(vec_square(miss) <= (int64_t)tolerance * tolerance,
	        "at tick %d a body is out by %d, %d", tick, miss.x, miss.y);
	REQUIRE((shown->heading == saw->heading && shown->speed == saw->speed) ||
	                (!pointed && tolerance > 0),
	        "at tick %d a body is off its course", tick);
}

static void require_unit(int32_t tick, const struct scene_unit *shown, const struct scene_unit *saw,
                         fixed tolerance)
{
	const struct vec a = shown->body.position;
	const struct vec b = saw->body.position;
	const bool ship = saw->kind == UNIT_SHIP;
	const bool wake = saw->kind == UNIT_SHRIKE &&
	                  (saw->state == STATE_ATTACKING || saw->state == STATE_ENTERING);

	require_fields(tick, PART_UNIT, shown, saw);
	require_body(tick, &shown->body, &saw->body,
	             ship ? int_min(tolerance, SHIP_TOLERANCE) : tolerance,
	             ship || wake || saw->aim > 0);
	REQUIRE(!ship || (a.x / CELL_WIDTH == b.x / CELL_WIDTH &&
	                  a.y / CELL_HEIGHT == b.y / CELL_HEIGHT),
	        "at tick %d a ship is in the wrong cell", tick);
}

void likeness_require(const struct scene *shown, const struct scene *saw, fixed tolerance)
{
	const int32_t tick = saw->ticks;

	require_fields(tick, PART_GAME, shown, saw);
	REQUIRE(shown->unit_count == saw->unit_count && shown->shot_count == saw->shot_count &&
	                shown->events.count == saw->events.count,
	        "at tick %d a list has the wrong length", tick);
	for (int32_t i = 0; i < saw->player_count; i++)
		require_fields(tick, PART_PLAYER, &shown->players[i], &saw->players[i]);
	for (int32_t i = 0; i < saw->unit_count; i++)
		require_unit(tick, &shown->units[i], &saw->units[i], tolerance);
	for (int32_t i = 0; i < saw->shot_count; i++) {
		require_fields(tick, PART_SHOT, &shown->shots[i], &saw->shots[i]);
		require_body(tick, &shown->shots[i].body, &saw->shots[i].body, tolerance, true);
	}
	for (int32_t i = 0; i < saw->events.count; i++)
		require_fields(tick, PART_EVENT, &shown->events.list[i], &saw->events.list[i]);
}

void likeness_require_terrain(const struct scene *shown, const struct scene *saw)
{
	REQUIRE(memcmp(shown->terrain.cells, saw->terrain.cells, sizeof saw->terrain.cells) == 0 &&
	                shown->terrain.planet_count == saw->terrain.planet_count,
	        "at tick %d the terrain differs", saw->ticks);
	for (int32_t i = 0; i < saw->terrain.planet_count; i++)
		require_fields(saw->ticks, PART_PLANET, &shown->terrain.planets[i],
		               &saw->terrain.planets[i]);
}
