#include "ui/widgets/controls.h"

#include "draw/text/words.h"

/* Two keys within this are pressed together; two releases, released together. */
#define TOGETHER MSEC(70)
/* Keyboards start repeating within the first of these, then repeat within the second. */
#define REPEAT_DELAY MSEC(750)
#define REPEAT_GAP MSEC(110)
/* Allows for a link that bunches the repeats, where a mistake could not be undone. */
#define LONGEST_REPEAT_GAP MSEC(250)

static enum direction direction_of(enum action action)
{
	static const enum direction directions[ACTION_COUNT + 1] = {
		[ACTION_UP] = DIRECTION_NORTH,
		[ACTION_DOWN] = DIRECTION_SOUTH,
		[ACTION_LEFT] = DIRECTION_WEST,
		[ACTION_RIGHT] = DIRECTION_EAST,
		[ACTION_UP_LEFT] = DIRECTION_NORTH_WEST,
		[ACTION_UP_RIGHT] = DIRECTION_NORTH_EAST,
		[ACTION_DOWN_LEFT] = DIRECTION_SOUTH_WEST,
		[ACTION_DOWN_RIGHT] = DIRECTION_SOUTH_EAST,
	};
	return directions[action];
}

static bool apart_by(enum direction a, enum direction b, angle gap)
{
	return a != DIRECTION_NONE && b != DIRECTION_NONE &&
	       angle_gap(direction_heading(a), direction_heading(b)) == gap;
}

/* The diagonal between two of up, down, left and right, if there is one. */
static enum direction diagonal_of(enum direction a, enum direction b)
{
	const angle from = direction_heading(a);

	if (!apart_by(a, b, DEGREES(90)) || from % DEGREES(90) != 0)
		return DIRECTION_NONE;
	return direction_nearest(from + angle_turn(from, direction_heading(b)) / 2);
}

static void steer(struct controls *controls, enum direction direction)
{
	controls->next.steer = direction;
	controls->next.brake = false;
}

static void steer_by_held_keys(struct controls *controls)
{
	enum direction newest = DIRECTION_NONE;
	enum direction diagonal = DIRECTION_NONE;

	for (int i = controls->held_count - 1; i >= 0 && diagonal == DIRECTION_NONE; i--) {
		const enum direction direction = direction_of(controls->held[i].action);

		diagonal = diagonal_of(newest, direction);
		newest = newest == DIRECTION_NONE ? direction : newest;
	}
	controls->resteer_at = 0;
	if (newest != DIRECTION_NONE)
		steer(controls, diagonal != DIRECTION_NONE ? diagonal : newest);
}

static void steer_by_typed_key(struct controls *controls, enum direction direction, usec now)
{
	const usec gap = now - controls->last_at;
	const bool repeat = direction == controls->last && gap <= REPEAT_GAP;
	const enum direction diagonal = diagonal_of(controls->last, direction);

	controls->doubted = DIRECTION_NONE;
	if (apart_by(controls->chord, direction, DEGREES(45)) && gap <= REPEAT_DELAY) {
		/* Half of the chord: its first repeat looks just like a tap, until the second. */
		if (gap > REPEAT_GAP)
			controls->doubted = direction;
	} else if (diagonal != DIRECTION_NONE && gap <= TOGETHER && !controls->last_was_repeat) {
		controls->chord = diagonal;
		steer(controls, diagonal);
	} else {
		controls->chord = DIRECTION_NONE;
		steer(controls, direction);
	}
	controls->last = direction;
	controls->last_at = now;
	controls->last_was_repeat = repeat;
}

static void release(struct controls *controls, uint32_t identity, usec now)
{
	int kept = 0;

	for (int i = 0; i < controls->held_count; i++) {
		if (controls->held[i].identity != identity)
			controls->held[kept++] = controls->held[i];
		else if (direction_of(controls->held[i].action) != DIRECTION_NONE)
			controls->resteer_at = now + TOGETHER;
	}
	controls->held_count = kept;
}

static bool holding(const struct controls *controls, enum action action)
{
	for (int i = 0; i < controls->held_count; i++)
		if (controls->held[i].action == action)
			return true;
	return false;
}

static void hold(struct controls *controls, struct key key, enum action action, usec now)
{
	release(controls, key.identity, now);
	if (controls->held_count == MOST_HELD_KEYS)
		release(controls, controls->held[0].identity, now);
	controls->held[controls->held_count].identity = key.identity;
	controls->held[controls->held_count++].action = action;
}

void controls_key(struct controls *controls, struct key key, enum action action, usec now)
{
	const enum direction direction = direction_of(action);
	struct command *next = &controls->next;

	if (key.motion == KEY_RELEASED) {
		release(controls, key.identity, now);
		return;
	}
	/* A repeat matters only for a key that was forgotten in a pause and is still down. */
	if (key.motion == KEY_REPEATED &&
	    (holding(controls, action) || (!direction && action != ACTION_FIRE)))
		return;
	if (key.motion != KEY_TYPED)
		hold(controls, key, action, now);

	if (direction != DIRECTION_NONE && key.motion == KEY_TYPED)
		steer_by_typed_key(controls, direction, now);
	else if (direction != DIRECTION_NONE)
		steer_by_held_keys(controls);
	if (action == ACTION_BRAKE) {
		next->brake = true;
		controls->chord = controls->doubted = DIRECTION_NONE;
	}
	next->fire |= action == ACTION_FIRE;
	next->turn_gun ^= action == ACTION_ASTERN;
	next->special |= action == ACTION_SPECIAL;
	next->next_special = (uint8_t)(next->next_special + (action == ACTION_NEXT_SPECIAL));
	controls->autofire ^= action == ACTION_AUTOFIRE;
}

uint32_t controls_confirm_key(const struct bindings *bindings)
{
	uint32_t code = K_ENTER;

	while (bindings_action(bindings, (struct key){.code = code}) != ACTION_NONE)
		code = code == K_ENTER ? '.' : code + 1;
	return code;
}

void controls_confirm(struct controls *controls, struct key key, usec now)
{
	const usec gap = now - controls->confirm_at;
	const bool again =
		key.motion == KEY_TYPED && controls->confirm_at != 0 && gap <= REPEAT_DELAY;

	controls->next.confirm |= !again && key.motion != KEY_REPEATED;
	controls->confirm_doubted = again && gap > LONGEST_REPEAT_GAP;
	controls->confirm_at = now;
}

void controls_release_all(struct controls *controls)
{
	*controls = (struct controls){.next = controls->next, .autofire = controls->autofire};
}

struct command controls_take(struct controls *controls, usec now)
{
	if (controls->resteer_at != 0 && now >= controls->resteer_at)
		steer_by_held_keys(controls);
	if (controls->doubted != DIRECTION_NONE && now - controls->last_at > REPEAT_GAP) {
		steer(controls, controls->doubted);
		controls->chord = controls->doubted = DIRECTION_NONE;
	}
	if (controls->confirm_doubted && now - controls->confirm_at > LONGEST_REPEAT_GAP) {
		controls->next.confirm = true;
		controls->confirm_doubted = false;
	}

	struct command command = controls->next;
	command.fire |= controls->autofire || holding(controls, ACTION_FIRE);
	controls->next = (struct command){.steer = DIRECTION_NONE};
	return command;
}

void controls_add_hints(char *status, size_t size, const struct controls *controls,
                        const struct bindings *bindings, bool yet_to_fire)
{
	if (controls && controls->autofire) {
		words_add(status, size, "AUTO-FIRE  ");
	} else if (controls && yet_to_fire) {
		words_add(status, size, bindings_first(bindings, ACTION_FIRE).text);
		words_add(status, size, " fire  ");
	}
	words_add(status, size, bindings_first(bindings, ACTION_HELP).text);
	words_add(status, size, " help");
}
