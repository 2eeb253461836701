/* Keys, and their names in settings and on screen. */
#ifndef BASE_KEY_H
#define BASE_KEY_H

#include <stdbool.h>
#include <stdint.h>

/* A key's code is its Unicode character, its control code, or one of these. The prefix keeps
 * clear of curses' KEY_ macros. */
enum {
	K_NONE = 0,
	K_TAB = '\t',
	K_ENTER = '\r',
	K_ESCAPE = 0x1b,
	K_BACKSPACE = 0x7f,
	K_UP = 0x110000,
	K_DOWN,
	K_RIGHT,
	K_LEFT,
	K_HOME,
	K_END,
	K_PAGE_UP,
	K_PAGE_DOWN,
	K_INSERT,
	K_DELETE,
	K_CENTRE, /* the keypad's 5 without Num Lock */
};

#define K_CONTROL(letter) ((uint32_t)(letter)&0x1f)

enum key_motion {
	KEY_TYPED, /* pressed or repeated, and no release will follow */
	KEY_PRESSED,
	KEY_REPEATED,
	KEY_RELEASED,
};

struct key {
	uint32_t code;
	/* For a key outside ASCII, what is in its place on a US keyboard, if known. */
	uint32_t latin;
	/* The same from press to release, whatever happens to Shift in between. */
	uint32_t identity;
	enum key_motion motion;
};

struct key_label {
	char text[16];
};

/* A code in lower case, or K_NONE for a name that is no key's. */
uint32_t key_from_name(const char *name);
struct key_label key_label(uint32_t code);

/* Whether it is this lower-case letter, in any case or keyboard layout. */
bool key_is(struct key key, uint32_t letter);

#endif
