#include "ui/widgets/room_menu.h"

#include "draw/hud/hud.h"
#include "draw/text/panel.h"
#include "draw/text/pilots.h"
#include "ui/widgets/room_words.h"

enum {
	MOST_ROWS = ROSTER_PILOTS + 3,
	ROW_WIDTH = PANEL_NARROWEST - 2, /* columns, after the cursor's */
	OTHER_LINES = 6,                 /* of the panel, with its edges */
};

struct rows {
	struct room_action list[MOST_ROWS];
	int count;
};

static bool owns(const struct remote *remote)
{
	return remote->roster.owner == remote->feed.player;
}

static void add_row(struct rows *rows, enum room_action_kind kind, int32_t pilot)
{
	rows->list[rows->count++] = (struct room_action){kind, pilot};
}

/* A start stays on offer once it is `chosen`, or a pest who flaps between ready and not would
 * snatch it from under the owner's finger. */
static struct rows rows_of(const struct remote *remote, enum room_action_kind chosen)
{
	const struct roster *roster = &remote->roster;
	const bool may_remove = owns(remote) || !roster_is_named(roster);
	struct rows rows = {.count = 0};

	if (owns(remote) && remote_is_warming_up(remote))
		add_row(&rows,
		        roster->starts_in > 0 && chosen != ROOM_START ? ROOM_WAIT : ROOM_START, 0);
	if (owns(remote))
		add_row(&rows, roster->locked ? ROOM_UNLOCK : ROOM_LOCK, 0);
	for (int i = 0; i < (may_remove ? ROSTER_PILOTS : MAX_PLAYERS); i++)
		if (roster->pilots[i].id != 0)
			add_row(&rows, ROOM_REMOVE, roster->pilots[i].id);
	if (owns(remote) && roster->keeps_out)
		add_row(&rows, ROOM_READMIT, 0);
	return rows;
}

/* -1 if it is no longer offered. */
static int row_of(const struct rows *rows, struct room_action action)
{
	for (int row = 0; row < rows->count; row++)
		if (rows->list[row].kind == action.kind && rows->list[row].pilot == action.pilot)
			return row;
	return -1;
}

/* They must be in the roster. */
static const struct roster_pilot *pilot_with(const struct roster *roster, int32_t id)
{
	const struct roster_pilot *pilot = roster->pilots;

	while (pilot->id != id)
		pilot++;
	return pilot;
}

static const struct roster_pilot *own_pilot(const struct remote *remote)
{
	return &remote->roster.pilots[remote->feed.player - 1];
}

/* The vote that is nearest to being carried, or NULL. Its target is not told, and so cannot hurry.
 */
static const struct roster_pilot *under_vote(const struct remote *remote)
{
	const struct roster_pilot *found = NULL;

	for (int i = 0; i < ROSTER_PILOTS; i++) {
		const struct roster_pilot *pilot = &remote->roster.pilots[i];

		if (pilot != own_pilot(remote) && pilot->votes_needed > 0 && pilot->votes > 0 &&
		    (!found || pilot->votes + pilot->may_vote > found->votes + found->may_vote))
			found = pilot;
	}
	return found;
}

void room_menu_open(struct room_menu *menu, const struct remote *remote)
{
	const struct roster_pilot *pilot = under_vote(remote);

	*menu = (struct room_menu){.chosen = pilot ? (struct room_action){ROOM_REMOVE, pilot->id}
	                                           : rows_of(remote, ROOM_REMOVE).list[0]};
}

/* Why a row cannot be chosen, or NULL. */
static const char *obstacle(const struct remote *remote, struct room_action action)
{
	if (action.kind != ROOM_REMOVE)
		return NULL;

	const struct roster_pilot *pilot = pilot_with(&remote->roster, action.pilot);
	if (roster_is_named(&remote->roster) && !owns(remote))
		return "Only the owner can start, lock the room or remove a pilot";
	if (pilot == own_pilot(remote))
		return owns(remote) ? "Choose another pilot to remove them"
		                    : "Choose another pilot to vote them out";
	if (owns(remote) || pilot->may_vote)
		return NULL;
	if (pilot->votes_needed == 0)
		return "Too few here for a vote. A named room has an owner, who needs none";
	return pilot->votes > 0
	               ? "You have voted, or came after this vote was called"
	               : "You called a vote lately, and must wait two minutes to call another";
}

enum room_menu_outcome room_menu_key(struct room_menu *menu, const struct remote *remote,
                                     struct press press)
{
	const struct rows rows = rows_of(remote, menu->chosen.kind);
	const int row = row_of(&rows, menu->chosen);
	const bool possible = row >= 0 && !obstacle(remote, menu->chosen);
	const bool leaves = menu_leaves(press) || press.action == ACTION_PAUSE;

	if (menu->asking && possible) {
		menu->asking = !leaves && !key_is(press.key, 'n');
		return key_is(press.key, 'y') ? ROOM_MENU_DONE : ROOM_MENU_OPEN;
	}
	menu->asking = false;
	if (leaves || rows.count == 0)
		return ROOM_MENU_CLOSED;
	if (press.key.code != K_ENTER || !possible) {
		menu->chosen =
			rows.list[row < 0 ? 0 : int_wrap(row + menu_step(press).y, rows.count)];
		return ROOM_MENU_OPEN;
	}
	menu->asking = menu->chosen.kind == ROOM_START || menu->chosen.kind == ROOM_REMOVE ||
	               menu->chosen.kind == ROOM_READMIT;
	return menu->asking ? ROOM_MENU_OPEN : ROOM_MENU_DONE;
}

static struct message describe_pilot(const struct remote *remote, const struct roster_pilot *pilot)
{
	const int32_t player = (int32_t)(pilot - remote->roster.pilots) + 1;
	const struct viewpoint from = feed_viewpoint(&remote->feed);
	struct message line;
	struct pilot_label name;

	text_fit(name.text, sizeof name.text, pilot->name.text, PILOTS_WIDEST_NAME);
	if (player > MAX_PLAYERS)
		MESSAGE(line, INK_GREY, "  %s left", name.text);
	else
		MESSAGE(line, pilots_ink(&from, player), "%c%c%s%s%s%s", pilots_mark(&from, player),
		        pilot->slow ? PILOTS_SLOW_MARK : ':', name.text,
		        player == remote->roster.owner ? " owner" : "",
		        pilot->ready ? " ready" : "", pilot->slow ? " slow" : "");
	if (pilot->votes > 0 && pilot->votes_needed > 0 && pilot != own_pilot(remote))
		text_append(line.text, sizeof line.text, " %d of %d votes", pilot->votes,
		            pilot->votes_needed);
	return line;
}

static const struct {
	const char *label, *meaning;
} words[ROOM_ACTION_COUNT] = {
	[ROOM_START] = {"Start the round now", "Enter starts it, whoever is ready"},
	[ROOM_WAIT] = {"Call off the start", "Enter goes back to waiting"},
	[ROOM_LOCK] = {"Lock the room", "Enter keeps newcomers out"},
	[ROOM_UNLOCK] = {"Unlock the room", "Enter lets newcomers in again"},
	[ROOM_READMIT] = {"Let the removed back in", "Enter lets them all join again"},
};

static void add_row_line(struct panel *panel, const struct remote *remote,
                         struct room_action action, bool chosen)
{
	struct message line;
	char fitted[sizeof line.text];

	if (action.kind == ROOM_REMOVE)
		line = describe_pilot(remote, pilot_with(&remote->roster, action.pilot));
	else
		MESSAGE(line, INK_PLAIN, "%s", words[action.kind].label);
	text_fit(fitted, sizeof fitted, line.text, ROW_WIDTH);
	PANEL_ADD(panel, chosen ? INK_CYAN_PLATE : line.ink, "%c %s", chosen ? '>' : ' ', fitted);
	if (chosen)
		panel_rest_cursor(panel, 0);
}

static const char *meaning_of(const struct remote *remote, struct room_action action)
{
	if (obstacle(remote, action))
		return obstacle(remote, action);
	if (action.kind != ROOM_REMOVE)
		return words[action.kind].meaning;
	return owns(remote) ? "Enter removes this pilot" : "Enter votes this pilot out";
}

static void add_list(struct panel *panel, const struct remote *remote, const struct rows *rows,
                     int chosen, int height)
{
	const struct roster *roster = &remote->roster;
	const char *mode = room_words_mode(remote->feed.scene.mode);
	const int shown = int_min(rows->count, height - OTHER_LINES);
	const int first = menu_first_row(chosen, shown, rows->count);

	if (roster_is_named(roster))
		PANEL_ADD(panel, INK_BOLD, "%s room: %s%s", mode, roster->name.text,
		          roster->locked ? " (locked)" : "");
	else
		PANEL_ADD(panel, INK_BOLD, "%s room: public", mode);
	for (int row = first; row < first + shown; row++)
		add_row_line(panel, remote, rows->list[row], row == chosen);
	panel_gap(panel);

	/* Always two lines, or the rows would move under the cursor. */
	const int end = panel->count + 2;
	panel_wrap(panel, INK_CYAN, "", chosen >= 0 ? meaning_of(remote, rows->list[chosen]) : "");
	while (panel->count < end)
		panel_gap(panel);
	PANEL_ADD(panel, INK_GREY, "Up/Down choose   Esc back");
}

static void add_start_question(struct panel *panel, const struct roster *roster)
{
	int people = 0;

	for (int i = 0; i < MAX_PLAYERS; i++)
		people += roster->pilots[i].id != 0;
	if (people == 1)
		PANEL_ADD(panel, INK_BOLD, "Start alone?");
	else
		PANEL_ADD(panel, INK_BOLD, "Start with %d pilots?", people);
	PANEL_ADD(panel, INK_PLAIN, "Latecomers join the round under way");
}

static void add_question(struct panel *panel, const struct remote *remote,
                         struct room_action action)
{
	if (action.kind == ROOM_START) {
		add_start_question(panel, &remote->roster);
	} else if (action.kind == ROOM_READMIT) {
		PANEL_ADD(panel, INK_BOLD, "Let the removed back in?");
	} else {
		PANEL_ADD(panel, INK_BOLD, owns(remote) ? "Remove %s?" : "Vote %s out?",
		          pilot_with(&remote->roster, action.pilot)->name.text);
		PANEL_ADD(panel, INK_PLAIN, "They will stay out of this room");
		if (owns(remote) && !remote->roster.locked)
			PANEL_ADD(panel, INK_GREY, "Lock it if they come with a new key");
	}
	PANEL_ADD(panel, INK_PLAIN, "y yes   n no");
	panel_rest_cursor(panel, 0);
}

void room_menu_draw(const struct room_menu *menu, const struct remote *remote,
                    struct canvas *canvas)
{
	const struct rows rows = rows_of(remote, menu->chosen.kind);
	const int row = row_of(&rows, menu->chosen);
	struct panel panel = {0};

	if (menu->asking && row >= 0 && !obstacle(remote, menu->chosen))
		add_question(&panel, remote, menu->chosen);
	else
		add_list(&panel, remote, &rows, row, canvas->height);
	panel_draw(&panel, canvas);
}

const char *room_menu_purpose(const struct remote *remote)
{
	if (!roster_is_named(&remote->roster))
		return "vote a pilot out";
	if (!owns(remote))
		return "see who is here";
	return remote_is_warming_up(remote) ? "start now, lock, remove a pilot"
	                                    : "lock the room, remove a pilot";
}

struct message room_menu_vote_news(const struct remote *remote, const char *menu_key, int width)
{
	const struct roster_pilot *pilot = under_vote(remote);
	const bool narrow = width < HUD_NARROW;
	struct message news = {"", INK_REVERSE};

	if (!pilot)
		return news;
	text_format(news.text, sizeof news.text,
	            narrow ? "%s out? %d/%d" : "A vote to remove %s has %d of %d", pilot->name.text,
	            pilot->votes, pilot->votes_needed);
	if (pilot->may_vote)
		text_append(news.text, sizeof news.text,
		            narrow ? ": %s %c to vote" : ". To agree, press %s and then %c",
		            menu_key, ROOM_MENU_KEY);
	return news;
}
