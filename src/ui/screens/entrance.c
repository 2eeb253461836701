#include "ui/screens/entrance.h"

#include "draw/text/page.h"
#include "ledger/shown_name.h"
#include "presence/slots.h"
#include "ui/widgets/room_words.h"

enum {
	/* A party that arrives together takes turns at the ledger. A try waits only a moment, so
	 * that keys are still heard, and they are far enough apart for each to be allowed that
	 * moment. */
	KEEP_EVERY = TICKS_PER_SECOND * 2 / 3,
	KEEP_FOR = SECONDS(8),
};

/* `crew Ann` is the room of that name, though it is easily taken to mean Ann's room. */
static void hint_at_namesake(const struct entrance *entrance)
{
	struct store *store = entrance->session->store;
	const struct name name = entrance->request.name;
	const struct whereabouts where =
		whereabouts_find(store, shown_name_marked(ROLE_PLAYER, name));

	if (where.found == FOUND_ROOM && !where.room.name.text[0] && !store->error.text[0])
		error_set(&store->error, "%s is in another room. To fly with them, use: %sjoin %s",
		          name.text, store->role == ROLE_LOCAL ? "--" : "", name.text);
}

static struct next seek_friend(struct entrance *entrance)
{
	entrance->state = ENTRANCE_SEEKING_FRIEND;
	entrance->sought = whereabouts_find(entrance->session->store, entrance->sought.name);
	if (entrance->sought.found != FOUND_ROOM)
		return NEXT(MOVE_REDRAW);
	return NEXT_OPEN(&arena_screen, .room = entrance->sought.room);
}

static struct next go_in(struct entrance *entrance)
{
	if (entrance->sought.name.text[0] && entrance->session->store->most_rooms > 0)
		return seek_friend(entrance);
	if (entrance->launched && entrance->request.name.text[0])
		hint_at_namesake(entrance);
	return NEXT_OPEN(&arena_screen, .room = entrance->request, .launched = entrance->launched);
}

/* If the room has closed, the request is for another like it. */
static struct next look_for_seat(struct entrance *entrance)
{
	if (rooms_find(entrance->session->store, &entrance->request, &entrance->room) &&
	    entrance->room.people >= MAX_PLAYERS)
		return NEXT(MOVE_REDRAW);
	return go_in(entrance);
}

/* A host's player who gives no name flies under their number, which the ledger must give them. */
static bool keep_number(struct store *store)
{
	const bool kept = store->role != ROLE_PLAYER || !store_make_home(store, &store->error) ||
	                  store_enrol(store);

	slots_note_name(store);
	return kept;
}

/* Call when the prompt has been answered, or has tried again. */
static struct next settle_name(struct entrance *entrance, enum role before)
{
	struct session *session = entrance->session;
	struct name_prompt *prompt = &entrance->prompt;
	const bool patient = entrance->keeping_ticks < KEEP_FOR;

	/* The host had no room for another player, but a guest may have that name too. */
	if (session->store->role != before) {
		slots_note_name(session->store);
		name_prompt_open(prompt, session->store, 0, name_from(""), prompt->name);
	}
	if (prompt->state == PROMPT_ASKING) {
		entrance->state = prompt->refusal == NAMING_FAILED && patient
		                          ? ENTRANCE_KEEPING_NAME
		                          : ENTRANCE_ASKING_NAME;
		return NEXT_STAY;
	}
	session->name_skipped = prompt->state == PROMPT_CLOSED;
	entrance->state = ENTRANCE_KEEPING_NAME;
	return session->name_skipped && !keep_number(session->store) && patient ? NEXT_STAY
	                                                                        : go_in(entrance);
}

static struct next name_key(struct entrance *entrance, struct key key)
{
	const enum role role = entrance->session->store->role;

	name_prompt_key(&entrance->prompt, key);
	entrance->keeping_ticks = 0;
	return key.code == K_ENTER || key.code == K_ESCAPE ? settle_name(entrance, role)
	                                                   : NEXT_STAY;
}

static struct next stop_waiting_for_ledger(struct entrance *entrance)
{
	entrance->session->name_skipped = true;
	return go_in(entrance);
}

static struct next tick(void *self, usec now)
{
	struct entrance *entrance = self;
	const enum role role = entrance->session->store->role;

	(void)now;
	if (++entrance->keeping_ticks % KEEP_EVERY != 0)
		return NEXT_STAY;
	if (entrance->prompt.state == PROMPT_ASKING)
		name_prompt_sign(&entrance->prompt);
	return settle_name(entrance, role);
}

static bool may_watch(const struct entrance *entrance)
{
	return entrance->room.game != 0 && entrance->session->store->most_watchers > 0;
}

static struct next key(void *self, struct press press)
{
	struct entrance *entrance = self;

	entrance->refusal.text[0] = '\0';
	if (entrance->state == ENTRANCE_ASKING_NAME)
		return name_key(entrance, press.key);
	if (entrance->state == ENTRANCE_KEEPING_NAME)
		return press.key.code == K_ESCAPE ? stop_waiting_for_ledger(entrance) : NEXT_STAY;
	if (menu_leaves(press))
		return NEXT_OPEN(&lobby_screen);
	if (entrance->state == ENTRANCE_FULL && may_watch(entrance) &&
	    (menu_chooses(press) || key_is(press.key, 'v')))
		return NEXT_OPEN(&viewer_screen, .room = entrance->request,
		                 .viewing = {.kind = VIEW_UNTIL_SEAT, .game = entrance->room.game});
	return NEXT_STAY;
}

static void add_name_question(struct panel *panel, const struct entrance *entrance)
{
	PANEL_ADD(panel, INK_BOLD, "WHO IS FLYING?");
	PANEL_ADD(panel, INK_PLAIN, "The others see your name on your ship");
	panel_gap(panel);
	if (entrance->state == ENTRANCE_ASKING_NAME) {
		name_prompt_add_question(panel, &entrance->prompt);
		panel_gap(panel);
		PANEL_ADD(panel, INK_GREY, "Enter fly   Esc skip");
		return;
	}
	PANEL_ADD(panel, INK_CYAN, "Signing you in...");
	panel_rest_cursor(panel, 0);
	panel_gap(panel);
	PANEL_ADD(panel, INK_GREY, "Esc skip");
}

static void add_search(struct panel *panel, const struct whereabouts *sought)
{
	PANEL_ADD(panel, INK_BOLD, "%s", whereabouts_why_not_joined(sought).text);
	panel_rest_cursor(panel, 0);
	panel_gap(panel);
	if (sought->found == FOUND_IN_PRIVATE_ROOM)
		PANEL_ADD(panel, INK_PLAIN, "Ask them for the room's name, or");
	PANEL_ADD(panel, INK_PLAIN, "%s here to follow them into",
	          sought->found == FOUND_IN_PRIVATE_ROOM ? "wait" : "Wait");
	PANEL_ADD(panel, INK_PLAIN, "their next public room");
	panel_gap(panel);
	PANEL_ADD(panel, INK_GREY, "Esc other rooms");
}

static void add_full_room(struct panel *panel, const struct entrance *entrance)
{
	PANEL_ADD(panel, INK_BOLD, "That room is full");
	panel_rest_cursor(panel, 0);
	if (entrance->room.people >= MAX_PLAYERS)
		PANEL_ADD(panel, INK_GREY, "%s",
		          room_words_line(&entrance->room, PANEL_NARROWEST).text);
	panel_gap(panel);
	PANEL_ADD(panel, INK_PLAIN, "You will join when a seat is free");
	if (entrance->refusal.text[0])
		PANEL_ADD(panel, entrance->refusal.ink, "%s", entrance->refusal.text);
	else if (rooms_is_warming_up(&entrance->room))
		PANEL_ADD(panel, INK_PLAIN, "You can watch once its round begins");
	panel_gap(panel);
	PANEL_ADD(panel, INK_GREY, "%sEsc other rooms",
	          may_watch(entrance) ? "Enter watch till then  " : "");
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct entrance *entrance = self;
	struct panel panel = {0};

	(void)detail;
	if (entrance->state == ENTRANCE_FULL)
		add_full_room(&panel, entrance);
	else if (entrance->state == ENTRANCE_SEEKING_FRIEND)
		add_search(&panel, &entrance->sought);
	else
		add_name_question(&panel, entrance);
	page_draw_stars(canvas, (struct rect){0, 0, canvas->width, canvas->height},
	                (struct rect){0});
	panel_draw(&panel, canvas);
}

static struct screen_status status(const void *self)
{
	const enum entrance_state state = ((const struct entrance *)self)->state;

	return (struct screen_status){
		.keys = state == ENTRANCE_ASKING_NAME ? KEYS_TEXT : KEYS_USUAL,
		.ticking = state == ENTRANCE_KEEPING_NAME,
		.refreshing = state == ENTRANCE_SEEKING_FRIEND || state == ENTRANCE_FULL};
}

static struct next refresh(void *self)
{
	struct entrance *entrance = self;

	return entrance->state == ENTRANCE_FULL ? look_for_seat(entrance) : seek_friend(entrance);
}

static void resume(void *self, const struct parting *parting)
{
	((struct entrance *)self)->refusal = parting->refusal;
}

/* A seat that is being kept has its name already, and its time is running out. */
static bool needs_name(struct session *session)
{
	struct room_request kept;

	return session->store->most_rooms > 0 && !session->name_skipped &&
	       !session_has_name(session) &&
	       !remote_seat_kept(session->store, session_pilot_name(session), &kept);
}

static struct next open_entrance(void *self, struct session *session, const struct next *next)
{
	struct entrance *entrance = self;

	entrance->session = session;
	entrance->launched = next->launched;
	entrance->request = next->launched ? session->launch.room : next->room;
	entrance->sought.name = next->launched ? session->launch.sought : next->sought;
	if (remote_found_full(&session->remote)) {
		remote_leave(&session->remote, REMOTE_FOR_GOOD);
		entrance->state = ENTRANCE_FULL;
		/* Its list can be a moment behind it, so only the next look may lead to another
		 * try. */
		(void)rooms_find(session->store, &entrance->request, &entrance->room);
		return NEXT_STAY;
	}
	if (!needs_name(session))
		return go_in(entrance);
	name_prompt_open(&entrance->prompt, session->store, 0, name_from(""), name_from(""));
	return NEXT_STAY;
}

const struct screen entrance_screen = {
	.size = sizeof(struct entrance),
	.open = open_entrance,
	.key = key,
	.draw = draw,
	.status = status,
	.tick = tick,
	.refresh = refresh,
	.resume = resume,
};
