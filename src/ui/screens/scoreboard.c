/* The high-score tables, one to a page, of all time or of this month. */
#include <inttypes.h>

#include "draw/text/page.h"
#include "ui/screens/screen.h"
#include "ui/widgets/crew_table.h"
#include "ui/widgets/rivals_table.h"

enum {
	WIDTH = 63,
	MIDDLE_WIDTH = 51, /* without the seed */
	NARROW_WIDTH = 39, /* or the date */
	HEIGHT = SCORES_PLACES + 6,
	PAGE_CREWS = TABLE_COUNT,
	PAGE_RIVALS,
	PAGE_COUNT,
	INDENT = 4, /* the place, and the mark of a recording */
};

struct scoreboard {
	const struct store *store;
	int32_t month;
	struct boards of_all_time, of_month;
	bool monthly; /* the month is chosen, for the pages that have one */
	const struct boards *shown;
	struct score runs[SCORES_PLACES]; /* the crews shown, as the picker wants them */
	struct replay_picker picker;
	int page; /* an enum table, or one of those after them */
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
	return board->page == PAGE_CREWS ? board->shown->crews.count
	                                 : rows_of(&board->shown->scores, board->page);
}

static void turn_to(struct scoreboard *board, int page)
{
	const struct boards *shown =
		board->monthly && page != TABLE_DAILY ? &board->of_month : &board->of_all_time;
	const struct score *list = page == PAGE_CREWS
	                                   ? board->runs
	                                   : shown->scores.list + first_of(&shown->scores, page);

	board->page = page;
	board->shown = shown;
	for (int row = 0; row < shown->crews.count; row++)
		board->runs[row] = (struct score){.game = shown->crews.list[row].game};
	replay_picker_clear(&board->picker);
	for (int row = 0; row < rows_shown(board); row++)
		replay_picker_add(&board->picker, board->store, row, &list[row]);
	if (page == PAGE_CREWS && board->shown->crews.count > 0)
		board->picker.row = 0;
	else
		replay_picker_move(&board->picker, 1);
}

/* Any run can be chosen, recorded or not, since that is how its whole crew is read. */
static void move(struct scoreboard *board, int step)
{
	if (board->page == PAGE_CREWS && board->shown->crews.count > 0)
		board->picker.row = int_wrap(board->picker.row + step, board->shown->crews.count);
	else
		replay_picker_move(&board->picker, step);
}

/* The tables know of a change of name; the file does not. */
static struct next replay(const struct score *score)
{
	return NEXT_OPEN(&viewer_screen,
	                 .viewing = {VIEW_STORED, score->game, scores_marked_name(score)});
}

static void switch_span(struct scoreboard *board)
{
	board->monthly ^= board->page != TABLE_DAILY;
	turn_to(board, board->page);
}

static struct next key(void *self, struct press press)
{
	struct scoreboard *board = self;
	const struct point step = menu_step(press);

	if (step.x != 0)
		turn_to(board, int_wrap(board->page + step.x, PAGE_COUNT));
	else if (step.y != 0)
		move(board, step.y);
	else if (press.key.code == K_TAB || key_is(press.key, 'm'))
		switch_span(board);
	else if (!replay_picker_takes(&board->picker, press))
		return NEXT_BACK;
	else if (replay_picker_chosen(&board->picker))
		return replay(replay_picker_chosen(&board->picker));
	return NEXT_STAY;
}

static const char *page_name(int page)
{
	if (page < PAGE_CREWS)
		return scores_table_name(page);
	return mode_name(page == PAGE_CREWS ? MODE_CREW : MODE_RIVALS);
}

/* On a narrow screen neighbours share a margin, so the chosen one goes on top. */
static void draw_tabs(const struct scoreboard *board, struct canvas *canvas, int x, int y)
{
	const bool narrow = canvas->width < WIDTH;
	struct point chosen = {x, y};

	if (!narrow)
		x = canvas_text(canvas, x, y, "HIGH SCORES", INK_BOLD) + 6;
	for (int page = 0; page < PAGE_COUNT; page++) {
		if (page == board->page)
			chosen.x = x;
		x = menu_draw_tab(canvas, (struct point){x, y}, page_name(page), false) +
		    (narrow ? -1 : 1);
	}
	menu_draw_tab(canvas, chosen, page_name(board->page), true);
}

static void draw_spans(const struct scoreboard *board, struct canvas *canvas, int x, int y)
{
	x = menu_draw_tab(canvas, (struct point){x, y}, scores_month_name(ALL_TIME),
	                  !board->monthly);
	menu_draw_tab(canvas, (struct point){x + 1, y}, scores_month_name(board->month),
	              board->monthly);
}

static void draw_row(const struct scoreboard *board, struct canvas *canvas, struct point at,
                     int row)
{
	const int index = first_of(&board->shown->scores, board->page) + row;
	const struct score *score = &board->shown->scores.list[index];
	const int place = scores_place(&board->shown->scores, index);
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

static bool has_guest(const struct scoreboard *board, int row)
{
	if (board->page != PAGE_CREWS)
		return board->shown->scores.list[first_of(&board->shown->scores, board->page) + row]
		        .guest;
	for (int i = 0; i < board->shown->crews.list[row].member_count; i++)
		if (board->shown->crews.list[row].members[i].guest)
			return true;
	return false;
}

static bool has_earlier_rules(const struct scoreboard *board, int row)
{
	if (board->page == PAGE_CREWS)
		return board->shown->crews.list[row].voyage.end == VOYAGE_NONE;
	return board->shown->scores.list[first_of(&board->shown->scores, board->page) + row]
	               .voyage.end == VOYAGE_NONE;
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

static void draw_games(const struct scoreboard *board, struct canvas *canvas, struct rect area)
{
	const bool crews = board->page == PAGE_CREWS;
	const int foot = area.top + area.height;

	canvas_clip(canvas, area);

	const int lines =
		crews ? crew_table_draw(&board->shown->crews, &board->picker, canvas, area)
		      : draw_scores(board, canvas, area);
	draw_legend(board, canvas, area.left + INDENT, area.top + lines);
	canvas_clip(canvas, canvas_bounds(canvas));
	if (rows_shown(board) == 0)
		canvas_centre(canvas, area.top + 4,
		              crews ? "No runs yet. Fly one in the arena."
		                    : "No scores yet. Be the first.",
		              INK_PLAIN);
	if (crews && rows_shown(board) > 1 && board->picker.count == 0)
		canvas_centre(canvas, foot, "Up/Down show each crew", INK_GREY);
	replay_picker_draw_hint(&board->picker, canvas, foot);
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct scoreboard *board = self;
	const int width = width_for(canvas);
	const int top = (canvas->height - HEIGHT) / 2;
	const struct rect area = {(canvas->width - width) / 2, top + 2, width, HEIGHT - 4};
	const bool has_month = board->page != TABLE_DAILY;
	char keys[64];

	(void)detail;
	page_draw(canvas, (struct rect){area.left, top, width, HEIGHT});
	if (has_month)
		draw_spans(board, canvas, area.left + INDENT - 1, top + 1);
	draw_tabs(board, canvas, area.left, top);
	if (board->page == PAGE_RIVALS)
		rivals_table_draw(&board->shown->rivals, &board->shown->own, canvas, area);
	else
		draw_games(board, canvas, area);
	text_format(keys, sizeof keys, "Left/Right table  %sEsc back",
	            !has_month       ? ""
	            : board->monthly ? "Tab all time  "
	                             : "Tab month     ");
	canvas_centre(canvas, top + HEIGHT - 1, keys, INK_GREY);
}

static struct next open_board(void *self, struct session *session, const struct next *next)
{
	struct scoreboard *board = self;
	struct store *store = session->store;
	const struct name pilot = session_pilot_name(session);

	(void)next;
	board->store = store;
	board->month = scores_month(store_today(store));
	ledger_boards(store, pilot, ALL_TIME, &board->of_all_time, &store->error);
	ledger_boards(store, pilot, board->month, &board->of_month, &store->error);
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
