#include "ui/screens/title_draw.h"

#include "draw/text/page.h"
#include "draw/text/wrap.h"
#include "ledger/shown_name.h"
#include "ui/screens/title_menu.h"
#include "ui/widgets/rivals_table.h"
#include "ui/widgets/room_words.h"
#include "ui/widgets/title_heading.h"

enum {
	LEAST_MENU_WIDTH = 28,
	MENU_MARGINS = 6,
	MOST_ROOMS_SHOWN = 3,
	LEAST_ROOMS_WIDTH = 26,
	MOST_ROOMS_WIDTH = 42,
	MOST_RIVALS_WIDTH = 28,
};

static int menu_width(const struct title *title)
{
	int width = LEAST_MENU_WIDTH;

	for (int row = 0; row < title_menu_first_save(title) + title->saves.count; row++)
		width = int_max(width,
		                text_width(title_menu_label(title, row).text) + MENU_MARGINS);
	return width;
}

static int menu_left(const struct title *title, const struct canvas *canvas)
{
	return int_max(canvas->width / 2 - menu_width(title) - 9, 1);
}

static bool has_company(const struct title *title, int row)
{
	const int item = title_menu_item(title, row);

	return (item == ITEM_WATCH && title->playing > 0) ||
	       (item == ITEM_ARENA && title->rooms.count > 0);
}

/* In an area with room only for the rows, the frame loses its top and bottom. With less, it
 * scrolls. The area's last `noted` rows are left to the notes. */
static void draw_menu(const struct title *title, struct canvas *canvas, struct rect area, int noted)
{
	const int rows = title_menu_rows(title);
	const int width = menu_width(title);
	const int left = menu_left(title, canvas);
	const int top = area.top + int_min(int_max((area.height - rows) / 2, 0),
	                                   area.height - noted - 1 - title->item);

	area.height -= noted;
	canvas_clip(canvas, area);
	page_draw_slab(canvas, (struct rect){left, top - 1, width, rows + 2});
	for (int row = 0; row < rows; row++) {
		const bool chosen = row == title->item;
		const enum ink ink = has_company(title, row) ? INK_GOLD : INK_PLAIN;
		char line[sizeof(struct words) + MENU_MARGINS];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", width - MENU_MARGINS,
		            title_menu_label(title, row).text);
		canvas_text(canvas, left + 2, top + row, line, chosen ? INK_CYAN_PLATE : ink);
		if (chosen)
			canvas->cursor = (struct cursor){true, left + 4, top + row};
	}
	canvas_clip(canvas, canvas_bounds(canvas));
}

/* Beside the foot of the menu: the rooms, or while there are none the leading rivals. It has no
 * height if it would be empty, or there is no width for it. */
static struct rect side_box(const struct title *title, const struct canvas *canvas,
                            struct rect area)
{
	const bool rooms = title->rooms.count > 0;
	const int left = menu_left(title, canvas) + menu_width(title) + 2;
	const int width =
		int_min(canvas->width - 1 - left, rooms ? MOST_ROOMS_WIDTH : MOST_RIVALS_WIDTH);
	const int height = rooms ? int_min(title->rooms.count, MOST_ROOMS_SHOWN) + 2
	                         : rivals_table_box_height(&title->headlines);
	const int foot = int_min((area.height + title_menu_rows(title)) / 2 + 1, area.height);

	if (width < LEAST_ROOMS_WIDTH)
		return (struct rect){0};
	return (struct rect){left, area.top + foot - height, width, height};
}

static void draw_rooms(const struct rooms *rooms, struct canvas *canvas, struct rect box)
{
	const struct rect inside = {box.left + 2, box.top + 1, box.width - 4, box.height - 2};
	char heading[40] = " In the arena ";

	if (rooms->count > inside.height)
		text_format(heading, sizeof heading, " %d rooms in the arena ", rooms->count);
	page_draw_slab(canvas, box);
	canvas_text(canvas, inside.left, box.top, heading, INK_GOLD);
	canvas_clip(canvas, inside);
	for (int i = 0; i < inside.height; i++) {
		const struct message line = room_words_line(&rooms->list[i], inside.width);

		canvas_text(canvas, inside.left, inside.top + i, line.text, line.ink);
	}
	canvas_clip(canvas, canvas_bounds(canvas));
}

static void draw_visitor(const struct title *title, struct canvas *canvas, int y)
{
	char line[100];

	if (title->role == ROLE_GUEST)
		text_copy_safe(
			line, sizeof line,
			canvas->width < TITLE_WIDTH_FOR_LONG_TEXT
				? "As a guest, only your scores are kept"
				: "You are a guest: scores are kept, games and settings not");
	else if (title->name.text[0])
		text_format(line, sizeof line, "Playing as %s", title->name.text);
	else if (!name_same(title->pilot, shown_name(ROLE_PLAYER, 0, "")))
		text_format(line, sizeof line, "Playing as %s: rename in Profile",
		            title->pilot.text);
	else
		text_copy_safe(line, sizeof line, "Play first, and pick a name after");
	canvas_centre(canvas, y, line, INK_BOLD);
}

static void draw_footer(const struct title *title, struct canvas *canvas)
{
	const struct score *best = &title->headlines.best[title->session->settings.difficulty];
	char footer[80];

	text_format(footer, sizeof footer, "%sEnter select",
	            canvas->width < TITLE_WIDTH_FOR_LONG_TEXT ? ""
	                                                      : "STARSHRIKE " PACKAGE_VERSION
	                                                        "   Up/Down choose   ");
	if (title_menu_has_arena(title))
		text_append(footer, sizeof footer, "   Tab arena");
	if (best->points > 0)
		text_append(footer, sizeof footer,
		            best->voyage.end == VOYAGE_NONE ? "  HI (%s)" : "   HI %s",
		            words_number(best->points).text);
	canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

void title_draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct title *title = self;
	const int reason = title->reason.text[0]
	                           ? wrap_draw_footnote(canvas, title->reason.text, INK_ORANGE)
	                           : 0;
	const bool visitor = title->role != ROLE_LOCAL && !reason;
	const struct title_notes notes = title_menu_notes(title);
	const int last = canvas->height - reason - visitor;
	/* The fullest menu on the smallest screen takes the footer's row. */
	const bool footer =
		!reason && title_heading_least_rows(title->session->launch.welcome, canvas->width) +
					   title_menu_rows(title) <
				   last;
	const int bottom = last - footer;
	const int top = title_heading_draw(canvas, title->session->launch.welcome,
	                                   bottom - title_menu_rows(title) - 2);
	const int noted = (notes.lines[0].text[0] != '\0') + (notes.lines[1].text[0] != '\0');
	/* The last note takes the footer's row, if there is one. */
	const int notes_top = bottom - noted + (footer && noted > 0);
	const struct rect area = {0, top, canvas->width, bottom - top};
	const struct rect side = side_box(title, canvas, area);
	/* The demo's ship is in the middle of this, and so stays above that box. */
	const struct rect sky = {0, top, area.width, area.height - side.height};

	picture_draw_scenery(&title->picture, feed_viewpoint(&title->demo.feed), canvas, sky,
	                     menu_width(title) / 2, detail);
	canvas_erase(canvas, (struct rect){0, notes_top, canvas->width, bottom - notes_top},
	             PAGE_SLAB);
	for (int y = notes_top; y < canvas->height; y++)
		page_draw_bar(canvas, y);
	draw_menu(title, canvas, area, bottom - notes_top);
	if (side.height > 0 && title->rooms.count > 0)
		draw_rooms(&title->rooms, canvas, side);
	else if (side.height > 0)
		rivals_table_draw_box(&title->headlines, canvas, side);
	if (visitor)
		draw_visitor(title, canvas, noted > 0 ? last : bottom);
	if (footer && noted == 0)
		draw_footer(title, canvas);
	for (int i = 0; i < noted; i++)
		canvas_centre(canvas, notes_top + i, notes.lines[i].text, notes.lines[i].ink);
}
