/* The sky and the terrain of each sector. */
#include "core/world/world.h"
#include "draw/field/field.h"
#include "draw/sky.h"
#include "term/palette.h"

enum {
	WIDTH = 160,
	HEIGHT = 45,
	FIRST_FIELD_ROW = 2,
};

static void open_sector(enum sector sector, enum field_kind field)
{
	struct rng rng = rng_seeded(1, 0);

	sky_open_voyage(false);
	driver_resize(WIDTH, HEIGHT);
	SKY->voyage.sector = sector;
	SKY->voyage.sight = sector == SECTOR_NEBULA ? ROWS(10) : 0;
	SKY->wave.field = field;
	world_generate(&SKY->terrain, field, SKY->wave.beacon, &rng);
}

/* A bit for each ink of scenery on the screen. */
static uint64_t scenery_inks(void)
{
	uint64_t inks = 0;

	driver_screen();
	for (int i = FIRST_FIELD_ROW * WIDTH; i < WIDTH * (HEIGHT - 1); i++)
		if (canvas.cells[i].ink >= INK_BACKDROP)
			inks |= (uint64_t)1 << (canvas.cells[i].ink - INK_BACKDROP);
	return inks;
}

TEST(every_sector_has_its_own_colours_even_over_the_same_rock)
{
	uint64_t seen[SECTOR_COUNT];

	open_sector(SECTOR_SHALLOWS, FIELD_OPEN);
	for (int sector = SECTOR_NONE + 1; sector < SECTOR_COUNT; sector++) {
		SKY->voyage.sector = (enum sector)sector;
		seen[sector] = scenery_inks();
		for (int other = SECTOR_NONE + 1; other < sector; other++)
			ck_assert(seen[sector] != seen[other]);
	}
}

TEST(a_game_without_sectors_takes_the_scenery_of_its_field)
{
	open_sector(SECTOR_BELT, FIELD_BELT);
	const uint64_t belt = scenery_inks();

	SKY->voyage = (struct scene_voyage){0};
	ck_assert(scenery_inks() == belt);
}

static void draw_scenery_at(struct point corner)
{
	struct view view;

	canvas_clear(&canvas);
	view = view_open(&canvas, scene_viewpoint(SKY, 1), canvas_bounds(&canvas),
	                 (struct point){0, 0}, DETAIL_FULL, false);
	view.corner = corner;
	backdrop_draw(&view);
	obstacles_draw(&view);
}

/* Whatever slid or twinkled would have to be sent again in every frame. */
TEST_EACH(scenery_is_fixed_to_the_world_even_across_its_seams, SECTOR_COUNT - 1)
{
	static struct cell before[HEIGHT][WIDTH];

	open_sector((enum sector)(nth + 1), (enum field_kind)(nth % FIELD_KIND_COUNT));
	draw_scenery_at((struct point){-70, -20});
	memcpy(before, canvas.cells, sizeof before);
	SKY->ticks += 7;
	draw_scenery_at((struct point){WORLD_COLUMNS - 70 + 13, WORLD_ROWS - 20 + 5});
	for (int y = 0; y < HEIGHT - 5; y++)
		for (int x = 0; x < WIDTH - 13; x++)
			REQUIRE(canvas_same(canvas_row(&canvas, y)[x], before[y + 5][x + 13]),
			        "at %d, %d", x, y);
}

TEST_EACH(no_scenery_is_as_bright_as_what_kills, SECTOR_COUNT - 1)
{
	const struct palette palette = palette_full();
	const int32_t danger = palette.luminances[ink_looks[INK_DANGER].colour];

	open_sector((enum sector)(nth + 1), (enum field_kind)(nth % FIELD_KIND_COUNT));
	draw_scenery_at((struct point){0, 0});
	for (int i = 0; i < WIDTH * HEIGHT; i++) {
		const struct cell cell = canvas.cells[i];

		REQUIRE(palette.luminances[cell.ground] < danger / 2, "ground %d", cell.ground);
		REQUIRE(cell.glyph == ' ' ||
		                palette.luminances[ink_looks[cell.ink].colour] < danger,
		        "ink %d", cell.ink);
	}
}

TEST(a_planet_is_lit_from_the_upper_left)
{
	const struct palette palette = palette_full();

	open_sector(SECTOR_WELLS, FIELD_PLANETS);
	const struct vec centre = SKY->terrain.planets[0].centre;
	draw_scenery_at((struct point){centre.x / CELL_WIDTH - 20, centre.y / CELL_HEIGHT - 10});
	ck_assert_int_gt(palette.luminances[canvas_row(&canvas, 8)[15].ground],
	                 4 * palette.luminances[canvas_row(&canvas, 12)[25].ground]);
}

TEST_EACH(without_backgrounds_each_material_has_a_shape, MATERIAL_COUNT - 1)
{
	static const char *const shapes[] = {"#######", "(/////)", "(:::::)"};

	sky_open_voyage(false);
	canvas.own_background = true;
	for (int row = 0; row < 3; row++)
		memset(&SKY->terrain.cells[AT(0, 4).y / CELL_HEIGHT + row][AT(0, 0).x / CELL_WIDTH],
		       MATERIAL_ROCK + nth, 7);
	ASSERT_SHOWS(shapes[nth]);
}
