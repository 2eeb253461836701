#include "ui/widgets/crew_table.h"

#include "ui/widgets/labels.h"

enum {
	INDENT = 4,         /* the place, and the mark of a recording */
	FIGURES_WIDTH = 15, /* the score and the wave */
	DATE_WIDTH = 12,
	MORE_WIDTH = 4, /* " +31" */
	WIDTH_FOR_DATE = 63,
};

/* As many of a crew as fit one line. */
struct names {
	char text[400];
	int end; /* the member after the last of them */
};

static struct member_name name_of(const struct crew_run *run, int nth)
{
	struct crew_member member = run->members[nth];

	member.name = name_from(labels_name(member.name.text, NAME_LENGTH).text);
	return scores_member_name(&member);
}

/* It ends with a comma if another line may follow, and otherwise counts those left out. */
static struct names names_from(const struct crew_run *run, int first, int width, bool last_line)
{
	struct names names = {.end = first};

	for (; names.end < run->member_count; names.end++) {
		const struct member_name name = name_of(run, names.end);
		const int ending = names.end + 1 == run->member_count ? 0
		                   : last_line                        ? MORE_WIDTH
		                                                      : 1;

		if (names.end > first &&
		    text_width(names.text) + 2 + text_width(name.text) + ending > width)
			break;
		text_append(names.text, sizeof names.text, "%s%s", names.end > first ? ", " : "",
		            name.text);
	}
	if (names.end < run->member_count && last_line)
		text_append(names.text, sizeof names.text, " +%d", run->member_count - names.end);
	else if (names.end < run->member_count)
		text_append(names.text, sizeof names.text, ",");
	return names;
}

static int crew_width(int width)
{
	return width - INDENT - FIGURES_WIDTH - (width >= WIDTH_FOR_DATE ? DATE_WIDTH : 0);
}

/* The lines of an open row. Those after the first have the page's whole width. */
struct opened {
	struct names lines[SCORES_PLACES];
	int count;
};

static struct opened open_row(const struct crew_run *run, int width)
{
	struct opened opened = {{names_from(run, 0, crew_width(width), false)}, 1};

	for (int end; opened.count < SCORES_PLACES &&
	              (end = opened.lines[opened.count - 1].end) < run->member_count;
	     opened.count++)
		opened.lines[opened.count] =
			names_from(run, end, width - INDENT, opened.count + 1 == SCORES_PLACES);
	return opened;
}

static void draw_run(const struct crew_run *run, const struct replay_picker *picker, int row,
                     const struct names *names, struct canvas *canvas, struct rect line)
{
	char crew[sizeof names->text];
	char text[sizeof crew + 64];

	text_fit(crew, sizeof crew, names->text, crew_width(line.width));
	text_format(text, sizeof text, "%2d%s %s%9s %5s", row + 1, replay_picker_mark(picker, row),
	            crew, words_number(run->points).text,
	            scores_reach(run->wave, run->voyage).text);
	if (line.width >= WIDTH_FOR_DATE)
		text_append(text, sizeof text, "  %s", scores_date(run->date).text);
	replay_picker_draw(picker, row, canvas, (struct point){line.left, line.top}, text,
	                   row == 0 ? INK_GOLD : INK_PLAIN);
}

static void draw_crew_heading(struct canvas *canvas, struct rect area)
{
	char text[100];

	text_format(text, sizeof text, "%*s%-*s%9s %5s%s", INDENT, "", crew_width(area.width),
	            "CREW", "SCORE", "WAVE", area.width >= WIDTH_FOR_DATE ? "  DATE" : "");
	canvas_text(canvas, area.left, area.top, text, INK_GREY);
}

int crew_table_draw(const struct crew_table *table, const struct replay_picker *picker,
                    struct canvas *canvas, struct rect area)
{
	draw_crew_heading(canvas, area);
	if (table->count == 0)
		return 1;

	const struct opened opened = open_row(&table->list[picker->row], area.width);
	const int bottom = area.top + area.height;
	struct rect line = {area.left, area.top + 1, area.width, 1};

	for (int row = int_max(picker->row + opened.count + 1 - area.height, 0);
	     row < table->count && line.top < bottom; row++) {
		const struct crew_run *run = &table->list[row];
		const struct names closed = names_from(run, 0, crew_width(area.width), true);

		draw_run(run, picker, row, row == picker->row ? &opened.lines[0] : &closed, canvas,
		         line);
		line.top++;
		for (int more = 1; row == picker->row && more < opened.count; more++)
			canvas_text(canvas, area.left + INDENT, line.top++, opened.lines[more].text,
			            INK_BOLD);
	}
	return line.top - area.top;
}
