/* A player's name, bests, totals, recent games, medals, honours and rounds. */
#include "draw/text/page.h"
#include "ui/screens/screen.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/replay_picker.h"

enum {
	WIDTH = 54,
	NARROW_WIDTH = 40,
	HEIGHT = 16,
	PAGE_LINES = HEIGHT - 4,
	TITLE_WIDTH = 12, /* of a medal */
	MONTHS_SHOWN = 8,
	MONTH_WIDTH = 10,
};

enum page {
	PAGE_BESTS,
	PAGE_RECENT,
	PAGE_MEDALS,
	PAGE_MORE_MEDALS, /* on a narrow screen */
	PAGE_HONOURS,
	PAGE_ARENA,
	PAGE_COUNT
};

struct profile_screen {
	struct store *store;
	struct profile record;
	struct honours honours;
	int first_month; /* of the past ones shown */
	bool readable;
	bool name_is_set; /* by the settings, which come before any that is signed here */
	bool narrow;      /* so the medals take two pages */
	int page;
	struct replay_picker picker;
	struct name_prompt prompt;
};

/* Where the next line of a page goes. */
struct sheet {
	struct canvas *canvas;
	int left, y;
};

/* Writes the row of a game, which may have a recording. */
static void write_game(struct sheet *sheet, const struct replay_picker *picker, int row,
                       const char *text, enum ink ink)
{
	char line[160];

	text_format(line, sizeof line, "%s %s", text, replay_picker_mark(picker, row));
	replay_picker_draw(picker, row, sheet->canvas, (struct point){sheet->left, sheet->y++},
	                   line, ink);
}

#define WRITE(sheet, ink, ...)                                                                     \
	do {                                                                                       \
		char line[160];                                                                    \
		text_format(line, sizeof line, __VA_ARGS__);                                       \
		canvas_text((sheet)->canvas, (sheet)->left, (sheet)->y++, line, ink);              \
	} while (0)

static int page_beside(const struct profile_screen *profile, int step)
{
	const int page = int_wrap(profile->page + step, PAGE_COUNT);

	if (page == PAGE_MORE_MEDALS && !profile->narrow)
		return step > 0 ? PAGE_HONOURS : PAGE_MEDALS;
	return page;
}

static bool has_pages(const struct profile_screen *profile)
{
	return profile->store->role != ROLE_GUEST && profile->readable;
}

static int months_hidden(const struct profile_screen *profile)
{
	return profile->page == PAGE_HONOURS ? profile->honours.count - MONTHS_SHOWN : 0;
}

static void turn_to(struct profile_screen *profile, int page)
{
	const struct profile *record = &profile->record;

	profile->page = page;
	replay_picker_clear(&profile->picker);
	for (int table = 0; table < TABLE_COUNT && page == PAGE_BESTS; table++)
		if (record->bests[table].points > 0)
			replay_picker_add(&profile->picker, profile->store, table,
			                  &record->bests[table]);
	for (int i = 0; i < record->recent_count && page == PAGE_RECENT; i++)
		replay_picker_add(&profile->picker, profile->store, i, &record->recent[i]);
	for (int i = 0; i < record->recent_round_count && page == PAGE_ARENA; i++)
		replay_picker_add(&profile->picker, profile->store, i,
		                  &record->recent_rounds[i].score);
	/* On the first page Enter renames, until a game is chosen. */
	if (page != PAGE_BESTS)
		replay_picker_move(&profile->picker, 1);
}

static struct next key(void *self, struct press press)
{
	struct profile_screen *profile = self;
	const struct name name = profile->record.name;
	const struct point step = menu_step(press);

	if (profile->prompt.state == PROMPT_ASKING) {
		name_prompt_key(&profile->prompt, press.key);
		if (profile->prompt.state == PROMPT_SIGNED)
			profile->record.name = profile->prompt.name;
		return NEXT_STAY;
	}
	if (!has_pages(profile) || menu_leaves(press))
		return NEXT_BACK;
	if (step.y != 0 && step.x == 0 && profile->picker.count > 0) {
		replay_picker_move(&profile->picker, step.y);
	} else if (step.y != 0 && step.x == 0 && months_hidden(profile) > 0) {
		profile->first_month =
			int_clamp(profile->first_month + step.y, 0, months_hidden(profile));
	} else if (step.x + step.y != 0) {
		turn_to(profile, page_beside(profile, step.x + step.y));
	} else if (replay_picker_takes(&profile->picker, press)) {
		const struct score *score = replay_picker_chosen(&profile->picker);

		return NEXT_OPEN(&viewer_screen,
		                 .viewing = {VIEW_OWN, score->game, scores_marked_name(score)});
	} else if (press.key.code == K_ENTER && !profile->name_is_set) {
		turn_to(profile, PAGE_BESTS);
		name_prompt_open(&profile->prompt, profile->store, 0, name, name);
	}
	return NEXT_STAY;
}

static struct words total(int64_t number)
{
	return words_number(number < INT32_MAX ? (int32_t)number : INT32_MAX);
}

static const char *plural(int64_t number)
{
	return number == 1 ? "" : "s";
}

static void write_totals(struct sheet *sheet, const struct profile *record)
{
	const int64_t minutes = record->ticks / TICKS_PER_SECOND / 60;

	WRITE(sheet, INK_PLAIN, "%s solo game%s, %s h %02d min flown", total(record->games).text,
	      plural(record->games), total(minutes / 60).text, (int)(minutes % 60));
	WRITE(sheet, INK_PLAIN, "%s rescued, %s shot", total(record->rescued).text,
	      total(record->kills).text);
	WRITE(sheet, record->streak > 0 ? INK_CYAN : INK_PLAIN, "Daily streak %d day%s, longest %d",
	      record->streak, plural(record->streak), record->longest_streak);
}

/* It takes its line even if there is nothing to explain. */
static void write_legend(struct sheet *sheet, const struct score *games, int count)
{
	bool earlier = false;

	for (int i = 0; i < count; i++)
		earlier |= games[i].wave > 0 && games[i].voyage.end == VOYAGE_NONE;
	WRITE(sheet, INK_GREY, "%s", earlier ? "( ) earlier rules" : "");
}

static void write_bests(struct sheet *sheet, const struct profile_screen *profile)
{
	const struct profile *record = &profile->record;

	if (record->name.text[0])
		WRITE(sheet, INK_BOLD, "%s%s", record->name.text,
		      profile->name_is_set ? " (from your settings)" : "");
	else
		WRITE(sheet, INK_PLAIN, "No name yet: Enter picks one");
	sheet->y++;
	WRITE(sheet, INK_GREY, "%-13s%10s %5s %8s", "BEST", "SCORE", "WAVE", "PLACE");
	for (int table = 0; table < TABLE_COUNT; table++) {
		const struct score *best = &record->bests[table];
		const char *name =
			table == TABLE_DAILY ? "today's daily" : scores_table_name(table);
		char text[80];

		text_format(text, sizeof text, "%-13s%10s %5s %8s", name,
		            words_number(best->points).text,
		            scores_reach(best->wave, best->voyage).text,
		            words_number(record->places[table]).text);
		if (best->points > 0)
			write_game(sheet, &profile->picker, table, text,
			           record->places[table] == 1 ? INK_GOLD : INK_PLAIN);
		else
			WRITE(sheet, INK_GREY, "%-13s%10s", name, "-");
	}
	write_legend(sheet, record->bests, TABLE_COUNT);
	write_totals(sheet, record);
	if (profile->store->role == ROLE_PLAYER)
		WRITE(sheet, INK_GREY, "\"ssh HOST link\" adds another key");
}

static void write_recent(struct sheet *sheet, const struct profile_screen *profile)
{
	const struct profile *record = &profile->record;

	if (record->recent_count == 0) {
		WRITE(sheet, INK_PLAIN, "No finished games yet");
		return;
	}
	WRITE(sheet, INK_GREY, "%-12s%-9s%11s %5s", "DATE", "GAME", "SCORE", "WAVE");
	for (int i = 0; i < record->recent_count; i++) {
		const struct score *game = &record->recent[i];
		char text[80];

		text_format(text, sizeof text, "%-12s%-9s%11s %5s", scores_date(game->date).text,
		            scores_table_name((int32_t)game->table),
		            words_number(game->points).text,
		            scores_reach(game->wave, game->voyage).text);
		write_game(sheet, &profile->picker, i, text, INK_PLAIN);
	}
	write_legend(sheet, record->recent, record->recent_count);
}

static void write_medals(struct sheet *sheet, const struct profile_screen *profile)
{
	const int count = profile->narrow ? (MEDAL_COUNT + 1) / 2 : MEDAL_COUNT;
	const int first = (profile->page - PAGE_MEDALS) * count;

	/* At two lines each, they need the row under the tabs too. */
	sheet->y -= profile->narrow;
	for (int medal = first; medal < int_min(first + count, MEDAL_COUNT); medal++) {
		const bool won = profile->record.medals[medal];
		const int feat_x = sheet->left + (profile->narrow ? 4 : 4 + TITLE_WIDTH + 2);

		WRITE(sheet, won ? INK_GOLD : INK_PLAIN, "(%c) %s", won ? '*' : ' ',
		      medal_rules[medal].title);
		sheet->y += profile->narrow;
		canvas_text(sheet->canvas, feat_x, sheet->y - 1, medal_rules[medal].feat,
		            won ? INK_PLAIN : INK_GREY);
	}
}

static void write_month(struct sheet *sheet, const struct month_places *month, bool finished)
{
	int x = sheet->left + MONTH_WIDTH;

	if (finished)
		WRITE(sheet, INK_PLAIN, "%.3s %04d", scores_month_name(month->month),
		      month->month / 100);
	else
		WRITE(sheet, INK_CYAN, "This month");
	for (int table = 0; table < HONOURS_TABLES; table++) {
		const int32_t place = month->places[table];
		const enum ink ink = !finished ? INK_CYAN : place == 1 ? INK_GOLD : INK_BOLD;
		char text[40];

		text_format(text, sizeof text, "%*s", text_width(honours_table_name(table)) + 1,
		            place > 0 ? labels_place(place).text : "-");
		x = canvas_text(sheet->canvas, x, sheet->y - 1, text, place > 0 ? ink : INK_GREY);
	}
}

static void write_honours(struct sheet *sheet, const struct profile_screen *profile)
{
	const struct honours *honours = &profile->honours;
	const int end = int_min(honours->count, profile->first_month + MONTHS_SHOWN);
	char heading[64];

	text_fit(heading, sizeof heading, "MONTH", MONTH_WIDTH);
	for (int table = 0; table < HONOURS_TABLES; table++)
		text_append(heading, sizeof heading, " %s",
		            words_shout(honours_table_name(table)).text);
	WRITE(sheet, INK_GREY, "%s", heading);
	write_month(sheet, &honours->running, false);
	for (int i = profile->first_month; i < end; i++)
		write_month(sheet, &honours->past[i], true);
	sheet->y++;
	if (months_hidden(profile) > 0)
		WRITE(sheet, INK_GREY, "Up/Down show all %d months", honours->count);
	else
		WRITE(sheet, INK_GREY, "End a month in the top three to keep it");
}

static void write_rating(struct sheet *sheet, const struct rating *rating, int32_t month)
{
	if (rating->place > 0)
		WRITE(sheet, rating->place == 1 ? INK_GOLD : INK_PLAIN,
		      "        rated %d, %s %s %s", rating->points,
		      labels_place(rating->place).text, month == ALL_TIME ? "of" : "in",
		      scores_month_name(month));
}

static void write_round(struct sheet *sheet, const struct profile_screen *profile, int row)
{
	const struct recent_round *round = &profile->record.recent_rounds[row];
	char outcome[24] = "";
	char text[80];

	if (round->mode == MODE_CREW)
		text_format(outcome, sizeof outcome, "%s%s",
		            round->score.voyage.end == VOYAGE_WON ? "" : "wave ",
		            scores_reach(round->score.wave, round->score.voyage).text);
	else if (round->won)
		text_format(outcome, sizeof outcome, "won");
	text_format(text, sizeof text, "%-12s%-6s%9s  %-9s", scores_date(round->score.date).text,
	            mode_name((int32_t)round->mode), words_number(round->score.points).text,
	            outcome);
	write_game(sheet, &profile->picker, row, text, round->won ? INK_GOLD : INK_PLAIN);
}

static void write_arena(struct sheet *sheet, const struct profile_screen *profile)
{
	const struct profile *record = &profile->record;
	const int top = sheet->y;

	WRITE(sheet, INK_PLAIN, "Crew    %s run%s", total(record->crew_runs).text,
	      plural(record->crew_runs));
	if (record->crew_best > 0)
		WRITE(sheet, record->crew_place == 1 ? INK_GOLD : INK_PLAIN,
		      "        best %s, number %s", total(record->crew_best).text,
		      total(record->crew_place).text);
	WRITE(sheet, INK_PLAIN, "Rivals  %s round%s, %s win%s", total(record->rounds).text,
	      plural(record->rounds), total(record->wins).text, plural(record->wins));
	if (record->lone_wins > 0)
		WRITE(sheet, INK_PLAIN, "        and %s over computers alone",
		      total(record->lone_wins).text);
	write_rating(sheet, &profile->honours.month_rating, profile->honours.running.month);
	write_rating(sheet, &profile->honours.rating, ALL_TIME);
	/* The fullest page has no line to spare. */
	sheet->y += sheet->y - top + 1 + record->recent_round_count < PAGE_LINES;
	if (record->recent_round_count > 0) {
		WRITE(sheet, INK_GREY, "%-12s%-6s%9s", "DATE", "MODE", "SCORE");
		for (int row = 0; row < record->recent_round_count; row++)
			write_round(sheet, profile, row);
		sheet->y++;
	}
	if (record->recent_round_count < PROFILE_RECENT && sheet->y - top < PAGE_LINES)
		WRITE(sheet, INK_GREY, "Fly a minute of a round, and it counts");
}

static void draw_tabs(const struct profile_screen *profile, struct canvas *canvas, int x, int y)
{
	char medals[32] = "medals";
	const char *const names[] = {"bests", "recent", medals, medals, "honours", "arena"};
	int won = 0;

	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		won += profile->record.medals[medal];
	if (!profile->narrow) {
		text_append(medals, sizeof medals, " %d/%d", won, MEDAL_COUNT);
		x = canvas_text(canvas, x, y, "PROFILE", INK_BOLD) + 2;
	}
	/* The medals' two pages share one tab. */
	for (int page = 0; page < PAGE_COUNT; page++)
		if (page != (profile->page == PAGE_MORE_MEDALS ? PAGE_MEDALS : PAGE_MORE_MEDALS))
			x = menu_draw_tab(canvas, (struct point){x, y}, names[page],
			                  page == profile->page);
}

static void draw_pages(const struct profile_screen *profile, struct canvas *canvas)
{
	const int left = (canvas->width - (profile->narrow ? NARROW_WIDTH : WIDTH)) / 2;
	const int top = (canvas->height - HEIGHT) / 2;
	struct sheet sheet = {canvas, left, top + 2};

	page_draw(canvas, (struct rect){left, top, canvas->width - 2 * left, HEIGHT});
	draw_tabs(profile, canvas, left, top);
	if (profile->page == PAGE_BESTS)
		write_bests(&sheet, profile);
	else if (profile->page == PAGE_RECENT)
		write_recent(&sheet, profile);
	else if (profile->page == PAGE_HONOURS)
		write_honours(&sheet, profile);
	else if (profile->page == PAGE_ARENA)
		write_arena(&sheet, profile);
	else
		write_medals(&sheet, profile);
	if (profile->prompt.state == PROMPT_ASKING)
		return;
	replay_picker_draw_hint(&profile->picker, canvas, top + HEIGHT - 2);
	canvas_centre(canvas, top + HEIGHT - 1,
	              profile->name_is_set || profile->picker.row != REPLAY_PICKER_NONE
	                      ? "Left/Right page   Esc back"
	                      : "Left/Right page  Enter rename  Esc back",
	              INK_GREY);
}

static void add_excuse(struct panel *panel, const struct profile_screen *profile)
{
	if (profile->store->role == ROLE_GUEST) {
		PANEL_ADD(panel, INK_BOLD, "A guest has no profile");
		panel_gap(panel);
		PANEL_ADD(panel, INK_PLAIN, "This host knows players by their");
		PANEL_ADD(panel, INK_PLAIN, "SSH keys. You came without one, or");
		PANEL_ADD(panel, INK_PLAIN, "it has no room for more players.");
		PANEL_ADD(panel, INK_PLAIN, "Your scores still count, marked " GUEST_MARK);
	} else {
		PANEL_ADD(panel, INK_BOLD, "Your profile could not be read");
	}
	panel_gap(panel);
	PANEL_ADD(panel, INK_GREY, "Esc back");
	panel_rest_cursor(panel, 0);
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct profile_screen *profile = self;
	struct panel panel = {0};

	(void)detail;
	if (has_pages(profile))
		draw_pages(profile, canvas);
	else
		add_excuse(&panel, profile);
	if (profile->prompt.state == PROMPT_ASKING)
		name_prompt_add(&panel, &profile->prompt);
	if (panel.count > 0)
		panel_draw(&panel, canvas);
}

static struct screen_status status(const void *self)
{
	const struct profile_screen *profile = self;

	return (struct screen_status){.keys = profile->prompt.state == PROMPT_ASKING ? KEYS_TEXT
	                                                                             : KEYS_USUAL};
}

static void expose(void *self, int width, bool hidden)
{
	struct profile_screen *profile = self;

	(void)hidden;
	profile->narrow = width < WIDTH;
	if (profile->page == PAGE_MORE_MEDALS && !profile->narrow)
		profile->page = PAGE_MEDALS;
}

static struct next open_profile(void *self, struct session *session, const struct next *next)
{
	struct profile_screen *profile = self;

	(void)next;
	profile->store = session->store;
	profile->name_is_set = session_name_is_set(session);
	profile->readable = ledger_profile(session->store, store_today(session->store),
	                                   &profile->record, &session->store->error);
	ledger_honours(session->store, session_pilot_name(session), store_today(session->store),
	               &profile->honours, &session->store->error);
	if (profile->name_is_set)
		profile->record.name = session->settings.name;
	turn_to(profile, PAGE_BESTS);
	return NEXT_STAY;
}

static void close_profile(void *self)
{
	name_prompt_close(&((struct profile_screen *)self)->prompt);
}

const struct screen profile_screen = {
	.size = sizeof(struct profile_screen),
	.placing = SCREEN_ON_TOP,
	.open = open_profile,
	.close = close_profile,
	.expose = expose,
	.key = key,
	.draw = draw,
	.status = status,
};
