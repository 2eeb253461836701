/* The high-score tables, one to a page. */
#include <inttypes.h>

#include "draw/text/page.h"
#include "ui/screens/screen.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/replay_picker.h"

enum {
	WIDTH = 63,
	MIDDLE_WIDTH = 51, /* without the seed */
	NARROW_WIDTH = 39, /* or the date */
	HEIGHT = SCORES_PLACES + 6,
	PAGE_CREWS = TABLE_COUNT,
	PAGE_COUNT
};

/* Columns of the crews' page. */
enum {
	INDENT = 4,         /* the place, and the mark of a recording */
	FIGURES_WIDTH = 15, /* the score and the wave */
	DATE_WIDTH = 12,
	MORE_WIDTH = 4, /* " +31" */
};

struct scoreboard {
	const struct store *store;
	struct scores scores;
	struct crew_table crews;
	struct score runs[SCORES_PLACES]; /* the same, as the picker wants them */
	struct replay_picker picker;
	int page; /* an enum table, or the crews' after those */
};

/* Where a table's rows start, or would. */
static int first_of(const struct scores *scores, int table)
{
	int first = 0;

	while (first < scores->count && (int)scores->list[first].table < table)
		first++;
	return first;
}

static int rows_of(const struct scores *scores, int table)
{
	return int_min(first_of(scores, table + 1) - first_of(scores, table), SCORES_PLACES);
}

static int rows_shown(const struct scoreboard *board)
{
	return board->page == PAGE_CREWS ? board->crews.count
	                                 : rows_of(&board->scores, board->page);
}

static void turn_to(struct scoreboard *board, int page)
{
	const struct score *list = page == PAGE_CREWS
	                                   ? board->runs
	                                   : board->scores.list + first_of(&board->scores, page);

	board->page = page;
	replay_picker_clear(&board->picker);
	for (int row = 0; row < rows_shown(board); row++)
		replay_picker_add(&board->picker, board->store, row, &list[row]);
	if (page == PAGE_CREWS && board->crews.count > 0)
		board->picker.row = 0;
	else
		replay_picker_move(&board->picker, 1);
}

/* Any run can be chosen, recorded or not, since that is how its whole crew is read. */
static void move(struct scoreboard *board, int step)
{
	if (board->page == PAGE_CREWS && board->crews.count > 0)
		board->picker.row = int_wrap(board->picker.row + step, board->crews.count);
	else
		replay_picker_move(&board->picker, step);
}

/* The tables know of a change of name; the file does not. */
static struct next replay(const struct score *score)
{
	return NEXT_OPEN(&viewer_screen,
	                 .viewing = {VIEW_STORED, score->game, scores_marked_name(score)});
}

static struct next key(void *self, struct press press)
{
	struct scoreboard *board = self;
	const struct point step = menu_step(press);

	if (step.x != 0)
		turn_to(board, int_wrap(board->page + step.x, PAGE_COUNT));
	else if (step.y != 0)
		move(board, step.y);
	else if (!replay_picker_takes(&board->picker, press))
		return NEXT_BACK;
	else if (replay_picker_chosen(&board->picker))
		return replay(replay_picker_chosen(&board->picker));
	return NEXT_STAY;
}

static void draw_tabs(const struct scoreboard *board, struct canvas *canvas, int x, int y)
{
	const bool narrow = canvas->width < WIDTH;

	if (!narrow)
		x = canvas_text(canvas, x, y, "HIGH SCORES", INK_BOLD) + 7;
	for (int table = 0; table < PAGE_COUNT; table++) {
		const char *name =
			table == PAGE_CREWS ? mode_name(MODE_CREW) : scores_table_name(table);

		x = menu_draw_tab(canvas, (struct point){x, y}, name, table == board->page) + 2 -
		    narrow;
	}
}

static void draw_row(const struct scoreboard *board, struct canvas *canvas, struct point at,
                     int row)
{
	const int index = first_of(&board->scores, board->page) + row;
	const struct score *score = &board->scores.list[index];
	const int place = scores_place(&board->scores, index);
	struct short_name name;
	char line[200];

	text_fit(name.text, sizeof name.text, scores_marked_name(score).text, NAME_LENGTH + 1);
	text_format(line, sizeof line, "%2d%s %s%9s %5s ", place,
	            replay_picker_mark(&board->picker, row), name.text,
	            words_number(score->points).text,
	            scores_reach(score->wave, score->voyage).text);
	if (score->table == TABLE_DAILY)
		text_append(line, sizeof line, "%6s  %s  %10s",
		            score->try_number > 0 ? words_number(score->try_number).text : "-",
		            scores_date((int32_t)score->seed).text,
		            labels_pauses(score->pauses).text);
	else
		text_append(line, sizeof line, "%6s  %s  %10" PRIu32,
		            labels_pauses(score->pauses).text, scores_date(score->date).text,
		            score->seed);
	replay_picker_draw(&board->picker, row, canvas, at, line,
	                   place == 1 ? INK_GOLD : INK_PLAIN);
}

static int width_for(const struct canvas *canvas)
{
	if (canvas->width >= WIDTH)
		return WIDTH;
	return canvas->width >= MIDDLE_WIDTH ? MIDDLE_WIDTH : NARROW_WIDTH;
}

/* Returns how many lines it took. */
static int draw_scores(const struct scoreboard *board, struct canvas *canvas, struct rect area)
{
	canvas_text(canvas, area.left, area.top,
	            board->page == TABLE_DAILY
	                    ? "    NAME             SCORE  WAVE    TRY  DAY             PAUSES"
	                    : "    NAME             SCORE  WAVE PAUSES  DATE              SEED",
	            INK_GREY);
	for (int row = 0; row < rows_shown(board); row++)
		draw_row(board, canvas, (struct point){area.left, area.top + 1 + row}, row);
	return 1 + rows_shown(board);
}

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
	return width - INDENT - FIGURES_WIDTH - (width >= WIDTH ? DATE_WIDTH : 0);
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
	if (line.width >= WIDTH)
		text_append(text, sizeof text, "  %s", scores_date(run->date).text);
	replay_picker_draw(picker, row, canvas, (struct point){line.left, line.top}, text,
	                   row == 0 ? INK_GOLD : INK_PLAIN);
}

static void draw_crew_heading(struct canvas *canvas, struct rect area)
{
	char text[100];

	text_format(text, sizeof text, "%*s%-*s%9s %5s%s", INDENT, "", crew_width(area.width),
	            "CREW", "SCORE", "WAVE", area.width >= WIDTH ? "  DATE" : "");
	canvas_text(canvas, area.left, area.top, text, INK_GREY);
}

/* Each run has one line, but the chosen one opens to name its whole crew. Returns how many lines
 * they took. */
static int draw_crews(const struct crew_table *table, const struct replay_picker *picker,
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

static bool has_guest(const struct scoreboard *board, int row)
{
	if (board->page != PAGE_CREWS)
		return board->scores.list[first_of(&board->scores, board->page) + row].guest;
	for (int i = 0; i < board->crews.list[row].member_count; i++)
		if (board->crews.list[row].members[i].guest)
			return true;
	return false;
}

static bool has_earlier_rules(const struct scoreboard *board, int row)
{
	if (board->page == PAGE_CREWS)
		return board->crews.list[row].voyage.end == VOYAGE_NONE;
	return board->scores.list[first_of(&board->scores, board->page) + row].voyage.end ==
	       VOYAGE_NONE;
}

static void draw_legend(const struct scoreboard *board, struct canvas *canvas, int x, int y)
{
	bool guests = false;
	bool earlier = false;

	for (int row = 0; row < rows_shown(board); row++) {
		guests |= has_guest(board, row);
		earlier |= has_earlier_rules(board, row);
	}
	if (guests)
		x = canvas_text(canvas, x, y, GUEST_MARK " marks a guest", INK_GREY) + 2;
	if (earlier)
		canvas_text(canvas, x, y, "( ) earlier rules", INK_GREY);
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct scoreboard *board = self;
	const int width = width_for(canvas);
	const int top = (canvas->height - HEIGHT) / 2;
	const struct rect area = {(canvas->width - width) / 2, top + 2, width, HEIGHT - 4};
	const bool crews = board->page == PAGE_CREWS;

	(void)detail;
	page_draw(canvas, (struct rect){area.left, top, width, HEIGHT});
	draw_tabs(board, canvas, area.left, top);
	canvas_clip(canvas, area);

	const int lines = crews ? draw_crews(&board->crews, &board->picker, canvas, area)
	                        : draw_scores(board, canvas, area);
	draw_legend(board, canvas, area.left + INDENT, area.top + lines);
	canvas_clip(canvas, canvas_bounds(canvas));
	if (rows_shown(board) == 0)
		canvas_centre(canvas, top + 6,
		              crews ? "No runs yet. Fly one in the arena."
		                    : "No scores yet. Be the first.",
		              INK_PLAIN);
	if (crews && board->crews.count > 1 && board->picker.count == 0)
		canvas_centre(canvas, top + HEIGHT - 2, "Up/Down show each crew", INK_GREY);
	replay_picker_draw_hint(&board->picker, canvas, top + HEIGHT - 2);
	canvas_centre(canvas, top + HEIGHT - 1, "Left/Right other tables   Esc back", INK_GREY);
}

static struct next open_board(void *self, struct session *session, const struct next *next)
{
	struct scoreboard *board = self;
	struct store *store = session->store;

	(void)next;
	board->store = store;
	ledger_scores(store, &board->scores, &store->error);
	ledger_crews(store, &board->crews, &store->error);
	for (int row = 0; row < board->crews.count; row++)
		board->runs[row] = (struct score){.game = board->crews.list[row].game};
	turn_to(board, (int)scores_table(MODE_RANKED, session->settings.difficulty));
	return NEXT_STAY;
}

const struct screen scoreboard_screen = {
	.size = sizeof(struct scoreboard),
	.placing = SCREEN_ON_TOP,
	.open = open_board,
	.key = key,
	.draw = draw,
};
