#include "term/keycode.h"

#include <string.h>

#include "base/text.h"

enum {
	LARGEST_PART = 0x10ffff,
	OTHER_KEY = 27, /* xterm's modifyOtherKeys: CSI 27 ; modifiers ; character ~ */
};

/* From the kitty keyboard protocol. */
enum {
	MODIFIER_SHIFT = 1,
	MODIFIER_CONTROL = 4,
	MODIFIER_CAPS_LOCK = 64,
	MODIFIER_NUM_LOCK = 128,
	KITTY_FLAG_EVENTS = 2,
	KITTY_FLAG_ALL_KEYS = 8,
	KITTY_REPEAT = 2,
	KITTY_RELEASE = 3,
	KITTY_FIRST_FUNCTION = 57344,
	KITTY_LAST_FUNCTION = 63743,
	KITTY_KEYPAD_0 = 57399,
	KITTY_KEYPAD_LEFT = 57417,
};

bool keycode_parse(const char *text, struct parameters *parameters)
{
	size_t parameter = 0;
	size_t part = 0;

	*parameters = (struct parameters){0};
	for (; *text; text++) {
		if (*text == ';') {
			parameter++;
			part = 0;
		} else if (*text == ':') {
			part++;
		} else if (*text < '0' || *text > '9') {
			return false;
		} else if (parameter < KEYCODE_PARAMETERS && part < KEYCODE_PARTS) {
			uint32_t *value = &parameters->at[parameter][part];

			*value = *value * 10 + (uint32_t)(*text - '0');
			if (*value > LARGEST_PART)
				return false;
		}
	}
	return true;
}

static uint32_t letter_key(unsigned char final)
{
	static const char finals[] = "ABCDHFEG";
	static const uint32_t codes[] = {K_UP,   K_DOWN, K_RIGHT,  K_LEFT,
	                                 K_HOME, K_END,  K_CENTRE, K_CENTRE};
	const char *found = memchr(finals, final, COUNT_OF(codes));

	return found ? codes[found - finals] : K_NONE;
}

/* rxvt's arrows with Shift or Ctrl. */
static uint32_t small_letter_key(unsigned char final)
{
	return final >= 'a' && final <= 'd' ? letter_key((unsigned char)(final - 'a' + 'A'))
	                                    : K_NONE;
}

static uint32_t kitty_key(uint32_t number)
{
	static const char characters[] = "0123456789./*-+\r=,";
	static const uint32_t keypad[] = {K_LEFT,    K_RIGHT,     K_UP,    K_DOWN,
	                                  K_PAGE_UP, K_PAGE_DOWN, K_HOME,  K_END,
	                                  K_INSERT,  K_DELETE,    K_CENTRE};

	if (number < KITTY_FIRST_FUNCTION || number > KITTY_LAST_FUNCTION)
		return number;
	if (number - KITTY_KEYPAD_0 < strlen(characters))
		return (unsigned char)characters[number - KITTY_KEYPAD_0];
	if (number - KITTY_KEYPAD_LEFT < COUNT_OF(keypad))
		return keypad[number - KITTY_KEYPAD_LEFT];
	return K_NONE;
}

static uint32_t tilde_key(uint32_t number)
{
	static const uint32_t codes[] = {K_NONE,    K_HOME,      K_INSERT, K_DELETE, K_END,
	                                 K_PAGE_UP, K_PAGE_DOWN, K_HOME,   K_END};

	if (number < COUNT_OF(codes))
		return codes[number];
	return number >= KITTY_FIRST_FUNCTION && number <= KITTY_LAST_FUNCTION ? kitty_key(number)
	                                                                       : K_NONE;
}

struct key keycode_plain(uint32_t character)
{
	if (character == '\n')
		character = K_ENTER;
	else if (character == '\b')
		character = K_BACKSPACE;
	return (struct key){.code = character, .identity = character, .motion = KEY_TYPED};
}

struct key keycode_ss3(unsigned char final)
{
	/* The keypad in application mode. */
	static const char finals[] = "jklmnopqrstuvwxyMXI";
	static const char characters[] = "*+,-./0123456789\r=\t";
	const char *found = memchr(finals, final, sizeof finals - 1);

	if (found)
		return keycode_plain((unsigned char)characters[found - finals]);
	return keycode_plain(final >= 'a' ? small_letter_key(final) : letter_key(final));
}

static uint32_t with_control(struct key key)
{
	const uint32_t letter = key.latin ? key.latin : text_fold(key.code);

	if ((letter >= 'a' && letter <= 'z') || letter == '\\' || letter == '[')
		return keycode_plain(K_CONTROL(letter)).code;
	return key.code < ' ' || key.code == K_BACKSPACE ? key.code : K_NONE;
}

/* `shifted` is what the terminal says Shift makes of the key, or 0. */
static uint32_t with_case(uint32_t code, uint32_t shifted, uint32_t modifiers)
{
	const bool shift = modifiers & MODIFIER_SHIFT;

	if (shift)
		code = shifted ? shifted : text_capital(code);
	if (modifiers & MODIFIER_CAPS_LOCK)
		code = shift ? text_fold(code) : text_capital(code);
	return code;
}

/* Applies the modifiers and event type that any CSI key may carry. `text` is what the key typed, or
 * 0; where that is another character, as after a dead key or with AltGr, it is what counts. */
static struct key modify(struct key key, const struct parameters *parameters, uint32_t text,
                         bool releases)
{
	const uint32_t harmless =
		MODIFIER_SHIFT | MODIFIER_CONTROL | MODIFIER_CAPS_LOCK | MODIFIER_NUM_LOCK;
	const uint32_t modifiers = parameters->at[1][0] ? parameters->at[1][0] - 1 : 0;
	const uint32_t event = parameters->at[1][1];

	if (key.code > 0x7f && key.code < K_UP)
		key.latin = parameters->at[0][2];
	if (event == KITTY_RELEASE) {
		key.motion = KEY_RELEASED;
		return key;
	}
	if (releases)
		key.motion = event == KITTY_REPEAT ? KEY_REPEATED : KEY_PRESSED;
	if (text_printable(text) && text_fold(text) != text_fold(key.code)) {
		key.code = text;
	} else if (modifiers & ~harmless) {
		key.code = K_NONE;
	} else if ((modifiers & MODIFIER_CONTROL) && key.code < K_UP) {
		key.code = with_control(key);
		key.latin = K_NONE;
	} else {
		key.code = with_case(key.code, parameters->at[0][1], modifiers);
	}
	return key;
}

static uint32_t csi_code(const struct parameters *parameters, unsigned char final)
{
	const uint32_t number = parameters->at[0][0];

	if (final == 'u')
		return kitty_key(number);
	if (final == '~' && number == OTHER_KEY)
		return parameters->at[2][0];
	/* rxvt has the last three for Shift, Ctrl and both. */
	if (final == '~' || final == '$' || final == '^' || final == '@')
		return tilde_key(number);
	if (final >= 'a')
		return number == 0 && parameters->at[1][0] == 0 ? small_letter_key(final) : K_NONE;
	return number <= 1 ? letter_key(final) : K_NONE;
}

int keycode_csi(const struct parameters *parameters, unsigned char final, bool releases,
                struct key keys[KEYCODE_PARTS])
{
	static const uint32_t no_text[KEYCODE_PARTS];
	const uint32_t *text = final == 'u' ? parameters->at[2] : no_text;
	const struct key key = keycode_plain(csi_code(parameters, final));
	int count = 0;

	if (key.code != K_NONE)
		keys[count++] = modify(key, parameters, text[0], releases);
	/* The rest of the text has no key, and so no release. */
	for (int i = count; i < KEYCODE_PARTS; i++)
		if (text_printable(text[i]) && parameters->at[1][1] != KITTY_RELEASE)
			keys[count++] = keycode_plain(text[i]);
	return count;
}

bool keycode_has_releases(uint32_t flags)
{
	return (flags & KITTY_FLAG_EVENTS) && (flags & KITTY_FLAG_ALL_KEYS);
}
