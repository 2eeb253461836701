#include "ui/career.h"

#include "ledger/medals.h"

enum {
	WIDTH = 54,
	NARROW_WIDTH = 40,
	HEIGHT = 16,
	TITLE_WIDTH = 12, /* of a medal */
};

enum page {
	PAGE_BESTS,
	PAGE_RECENT,
	PAGE_MEDALS,
	PAGE_MORE_MEDALS, /* on a narrow screen */
	PAGE_ARENA,
	PAGE_COUNT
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

static int page_beside(const struct career *career, int step)
{
	const int page = int_wrap(career->page + step, PAGE_COUNT);

	if (page == PAGE_MORE_MEDALS && !career->narrow)
		return step > 0 ? PAGE_ARENA : PAGE_MEDALS;
	return page;
}

static bool has_pages(const struct career *career)
{
	return career->store->role != ROLE_GUEST && career->readable;
}

static void turn_to(struct career *career, int page)
{
	const struct profile *profile = &career->profile;

	career->page = page;
	replay_picker_clear(&career->picker);
	for (int table = 0; table < TABLE_COUNT && page == PAGE_BESTS; table++)
		if (profile->bests[table].points > 0)
			replay_picker_add(&career->picker, career->store, table,
			                  &profile->bests[table]);
	for (int i = 0; i < profile->recent_count && page == PAGE_RECENT; i++)
		replay_picker_add(&career->picker, career->store, i, &profile->recent[i]);
	for (int i = 0; i < profile->recent_round_count && page == PAGE_ARENA; i++)
		replay_picker_add(&career->picker, career->store, i,
		                  &profile->recent_rounds[i].score);
	/* On the first page Enter renames, until a game is chosen. */
	if (page != PAGE_BESTS)
		replay_picker_move(&career->picker, 1);
}

static enum next key(struct screen *screen, struct press press)
{
	struct career *career = (struct career *)screen;
	const struct name name = career->profile.name;
	const struct point step = screen_menu_step(press);

	if (career->prompt.state == PROMPT_ASKING) {
		prompt_key(&career->prompt, press.key);
		if (career->prompt.state == PROMPT_SIGNED)
			career->profile.name = career->prompt.name;
		return NEXT_STAY;
	}
	if (!has_pages(career) || press.key.code == K_ESCAPE || press.action == ACTION_QUIT)
		return NEXT_TITLE;
	if (step.y != 0 && step.x == 0 && career->picker.count > 0) {
		replay_picker_move(&career->picker, step.y);
	} else if (step.x + step.y != 0) {
		turn_to(career, page_beside(career, step.x + step.y));
	} else if (replay_picker_takes(&career->picker, press)) {
		return NEXT_REPLAY;
	} else if (press.key.code == K_ENTER && !career->name_is_set) {
		turn_to(career, PAGE_BESTS);
		prompt_open(&career->prompt, career->store, 0, name, name);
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

static void write_totals(struct sheet *sheet, const struct profile *profile)
{
	const int64_t minutes = profile->ticks / TICKS_PER_SECOND / 60;

	WRITE(sheet, INK_PLAIN, "%s game%s, %s h %02d min flown", total(profile->games).text,
	      plural(profile->games), total(minutes / 60).text, (int)(minutes % 60));
	WRITE(sheet, INK_PLAIN, "%s rescued, %s shot", total(profile->rescued).text,
	      total(profile->kills).text);
	WRITE(sheet, profile->streak > 0 ? INK_CYAN : INK_PLAIN,
	      "Daily streak %d day%s, longest %d", profile->streak, plural(profile->streak),
	      profile->longest_streak);
}

static void write_bests(struct sheet *sheet, const struct career *career)
{
	const struct profile *profile = &career->profile;

	if (profile->name.text[0])
		WRITE(sheet, INK_BOLD, "%s%s", profile->name.text,
		      career->name_is_set ? " (from your settings)" : "");
	else
		WRITE(sheet, INK_PLAIN, "No name yet: Enter picks one");
	sheet->y++;
	WRITE(sheet, INK_GREY, "%-13s%10s %5s %8s", "BEST", "SCORE", "WAVE", "PLACE");
	for (int table = 0; table < TABLE_COUNT; table++) {
		const struct score *best = &profile->bests[table];
		const char *name =
			table == TABLE_DAILY ? "today's daily" : scores_table_name(table);
		char text[80];

		text_format(text, sizeof text, "%-13s%10s %5d %8s", name,
		            words_number(best->points).text, best->wave,
		            words_number(profile->places[table]).text);
		if (best->points > 0)
			write_game(sheet, &career->picker, table, text,
			           profile->places[table] == 1 ? INK_GOLD : INK_PLAIN);
		else
			WRITE(sheet, INK_GREY, "%-13s%10s", name, "-");
	}
	sheet->y++;
	write_totals(sheet, profile);
	if (career->store->role == ROLE_PLAYER)
		WRITE(sheet, INK_GREY, "\"ssh HOST link\" adds another key");
}

static void write_recent(struct sheet *sheet, const struct career *career)
{
	const struct profile *profile = &career->profile;

	if (profile->recent_count == 0) {
		WRITE(sheet, INK_PLAIN, "No finished games yet");
		return;
	}
	WRITE(sheet, INK_GREY, "%-12s%-9s%11s %5s", "DATE", "GAME", "SCORE", "WAVE");
	for (int i = 0; i < profile->recent_count; i++) {
		const struct score *game = &profile->recent[i];
		char text[80];

		text_format(text, sizeof text, "%-12s%-9s%11s %5d", scores_date(game->date).text,
		            scores_table_name((int32_t)game->table),
		            words_number(game->points).text, game->wave);
		write_game(sheet, &career->picker, i, text, INK_PLAIN);
	}
}

static void write_medals(struct sheet *sheet, const struct career *career)
{
	const int count = career->narrow ? MEDAL_COUNT / 2 : MEDAL_COUNT;
	const int first = (career->page - PAGE_MEDALS) * count;

	for (int medal = first; medal < first + count; medal++) {
		const bool won = career->profile.medals[medal];
		const int feat_x = sheet->left + (career->narrow ? 4 : 4 + TITLE_WIDTH + 2);

		WRITE(sheet, won ? INK_GOLD : INK_PLAIN, "(%c) %s", won ? '*' : ' ',
		      medal_rules[medal].title);
		sheet->y += career->narrow;
		canvas_text(sheet->canvas, feat_x, sheet->y - 1, medal_rules[medal].feat,
		            won ? INK_PLAIN : INK_GREY);
	}
}

static void write_round(struct sheet *sheet, const struct career *career, int row)
{
	const struct recent_round *round = &career->profile.recent_rounds[row];
	char outcome[24] = "";
	char text[80];

	if (round->mode == MODE_CREW)
		text_format(outcome, sizeof outcome, "wave %d", round->score.wave);
	else if (round->won)
		text_format(outcome, sizeof outcome, "won");
	text_format(text, sizeof text, "%-12s%-6s%10s  %-8s", scores_date(round->score.date).text,
	            mode_name((int32_t)round->mode), words_number(round->score.points).text,
	            outcome);
	write_game(sheet, &career->picker, row, text, round->won ? INK_GOLD : INK_PLAIN);
}

static void write_arena(struct sheet *sheet, const struct career *career)
{
	const struct profile *profile = &career->profile;

	WRITE(sheet, INK_PLAIN, "Crew    %s run%s", total(profile->crew_runs).text,
	      plural(profile->crew_runs));
	if (profile->crew_best > 0)
		WRITE(sheet, profile->crew_place == 1 ? INK_GOLD : INK_PLAIN,
		      "        best %s, number %s", total(profile->crew_best).text,
		      total(profile->crew_place).text);
	WRITE(sheet, INK_PLAIN, "Rivals  %s round%s, %s win%s", total(profile->rounds).text,
	      plural(profile->rounds), total(profile->wins).text, plural(profile->wins));
	if (profile->lone_wins > 0)
		WRITE(sheet, INK_PLAIN, "        and %s over computers alone",
		      total(profile->lone_wins).text);
	sheet->y++;
	if (profile->recent_round_count > 0) {
		WRITE(sheet, INK_GREY, "%-12s%-6s%10s", "DATE", "MODE", "SCORE");
		for (int row = 0; row < profile->recent_round_count; row++)
			write_round(sheet, career, row);
		sheet->y++;
	}
	if (profile->recent_round_count < RECORDS_RECENT)
		WRITE(sheet, INK_GREY, "Fly a minute of a round, and it counts");
}

static void draw_tabs(const struct career *career, struct canvas *canvas, int x, int y)
{
	char medals[32];
	const char *const names[] = {"bests", "recent", medals, "more medals", "arena"};
	int won = 0;

	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		won += career->profile.medals[medal];
	text_format(medals, sizeof medals, "medals %d/%d", won, MEDAL_COUNT);
	if (!career->narrow)
		x = canvas_text(canvas, x, y, "PROFILE", INK_BOLD) + 5;
	for (int page = 0; page < PAGE_COUNT; page++) {
		const bool shown = page == career->page;
		char tab[40];

		/* The medals' two pages share one tab. */
		if (page == (career->page == PAGE_MORE_MEDALS ? PAGE_MEDALS : PAGE_MORE_MEDALS))
			continue;
		text_format(tab, sizeof tab, shown ? "[%s]" : " %s ", names[page]);
		if (shown)
			canvas->cursor = (struct cursor){true, x + 1, y};
		x = canvas_text(canvas, x, y, tab, shown ? INK_REVERSE : INK_GREY) +
		    (career->narrow ? 1 : 2);
	}
}

static void draw_pages(const struct career *career, struct canvas *canvas)
{
	const int left = (canvas->width - (career->narrow ? NARROW_WIDTH : WIDTH)) / 2;
	const int top = (canvas->height - HEIGHT) / 2;
	struct sheet sheet = {canvas, left, top + 2};

	draw_tabs(career, canvas, left, top);
	if (career->page == PAGE_BESTS)
		write_bests(&sheet, career);
	else if (career->page == PAGE_RECENT)
		write_recent(&sheet, career);
	else if (career->page == PAGE_ARENA)
		write_arena(&sheet, career);
	else
		write_medals(&sheet, career);
	if (career->prompt.state == PROMPT_ASKING)
		return;
	replay_picker_draw_hint(&career->picker, canvas, top + HEIGHT - 2);
	canvas_centre(canvas, top + HEIGHT - 1,
	              career->name_is_set || career->picker.row != REPLAY_PICKER_NONE
	                      ? "Left/Right page   Esc back"
	                      : "Left/Right page  Enter rename  Esc back",
	              INK_GREY);
}

static void add_excuse(struct panel *panel, const struct career *career)
{
	if (career->store->role == ROLE_GUEST) {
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

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct career *career = (const struct career *)screen;
	struct panel panel = {0};

	(void)detail;
	if (has_pages(career))
		draw_pages(career, canvas);
	else
		add_excuse(&panel, career);
	if (career->prompt.state == PROMPT_ASKING)
		prompt_add(&panel, &career->prompt);
	if (panel.count > 0)
		panel_draw(&panel, canvas);
}

void career_open(struct career *career, struct store *store, struct name set_name)
{
	*career = (struct career){.screen = {.key = key, .draw = draw},
	                          .store = store,
	                          .name_is_set = store->role == ROLE_LOCAL && set_name.text[0],
	                          .narrow = career->narrow};
	career->readable = records_profile(store, &career->profile);
	if (career->name_is_set)
		career->profile.name = set_name;
	turn_to(career, PAGE_BESTS);
}

void career_resize(struct career *career, int width)
{
	career->narrow = width < WIDTH;
	if (career->page == PAGE_MORE_MEDALS && !career->narrow)
		career->page = PAGE_MEDALS;
}
