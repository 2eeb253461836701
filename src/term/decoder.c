#include "term/decoder.h"

#include <string.h>

#include "base/text.h"

enum {
	ESC = 0x1b,
	BEL = 0x07,
	PASTE_BEGINS = 200,
	PASTE_ENDS = 201,
	PARAMETERS = 2,
	PARTS = 3, /* of a parameter, between colons */
	LARGEST_PART = 0x10ffff,
};

/* From the kitty keyboard protocol. */
enum {
	MODIFIER_SHIFT = 1,
	MODIFIER_CONTROL = 4,
	MODIFIER_LOCKS = 64 | 128,
	KITTY_REPEAT = 2,
	KITTY_RELEASE = 3,
	KITTY_FIRST_FUNCTION = 57344,
	KITTY_LAST_FUNCTION = 63743,
	KITTY_KEYPAD_0 = 57399,
	KITTY_KEYPAD_ENTER = 57414,
	KITTY_KEYPAD_LEFT = 57417,
};

#define STRING_STARTS "]PX^_"
#define CHARSET_STARTS "()*+#%"
/* What can follow an ESC that is not the key; a backslash ends a string. */
#define SEQUENCE_STARTS "[O\\" STRING_STARTS CHARSET_STARTS

#define ESCAPE_WAIT MSEC(70)
/* After this much silence, a sequence or a paste is never going to end. */
#define ABANDON_WAIT MSEC(1500)
/* Alt with ] or P looks like the start of a string, so a string gets less patience. */
#define STRING_WAIT MSEC(250)

struct parameters {
	uint32_t at[PARAMETERS][PARTS];
};

static bool emit_key(struct input *input, uint32_t code)
{
	*input = (struct input){INPUT_KEY, {.code = code, .identity = code, .motion = KEY_TYPED}};
	return code != K_NONE;
}

static bool emit(struct input *input, enum input_kind kind)
{
	*input = (struct input){.kind = kind};
	return true;
}

static void begin(struct decoder *decoder, enum decoder_state state)
{
	decoder->state = state;
	decoder->length = 0;
	decoder->bytes[0] = '\0';
}

static void keep(struct decoder *decoder, unsigned char byte)
{
	if (decoder->length + 1 >= sizeof decoder->bytes) {
		decoder->length = sizeof decoder->bytes;
		return;
	}
	decoder->bytes[decoder->length++] = (char)byte;
	decoder->bytes[decoder->length] = '\0';
}

static bool parse_parameters(const char *text, struct parameters *parameters)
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
		} else if (parameter < PARAMETERS && part < PARTS) {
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

static uint32_t kitty_key(uint32_t number)
{
	static const uint32_t keypad[] = {K_LEFT,    K_RIGHT,     K_UP,    K_DOWN,
	                                  K_PAGE_UP, K_PAGE_DOWN, K_HOME,  K_END,
	                                  K_INSERT,  K_DELETE,    K_CENTRE};

	if (number < KITTY_FIRST_FUNCTION || number > KITTY_LAST_FUNCTION)
		return number;
	if (number - KITTY_KEYPAD_0 < 10)
		return '0' + number - KITTY_KEYPAD_0;
	if (number - KITTY_KEYPAD_LEFT < COUNT_OF(keypad))
		return keypad[number - KITTY_KEYPAD_LEFT];
	return number == KITTY_KEYPAD_ENTER ? K_ENTER : K_NONE;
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

/* Applies the modifiers and event type that any CSI key may carry. */
static bool modify(const struct decoder *decoder, const struct parameters *parameters,
                   struct key *key)
{
	const uint32_t modifiers =
		parameters->at[1][0] ? (parameters->at[1][0] - 1) & ~(uint32_t)MODIFIER_LOCKS : 0;
	const uint32_t event = parameters->at[1][1];
	const uint32_t shifted = parameters->at[0][1];

	if (key->code > 0x7f && key->code < K_UP)
		key->latin = parameters->at[0][2];
	if (event == KITTY_RELEASE) {
		key->motion = KEY_RELEASED;
		return true;
	}
	if (decoder->kitty)
		key->motion = event == KITTY_REPEAT ? KEY_REPEATED : KEY_PRESSED;
	if (modifiers & ~(uint32_t)(MODIFIER_SHIFT | MODIFIER_CONTROL))
		return false;
	if ((modifiers & MODIFIER_CONTROL) && key->code < K_UP) {
		const uint32_t letter = key->latin ? key->latin : key->code;

		key->code = K_CONTROL(letter);
		key->latin = K_NONE;
		return (letter >= 'a' && letter <= 'z') || letter == '\\';
	}
	if ((modifiers & MODIFIER_SHIFT) && shifted)
		key->code = shifted;
	return true;
}

static bool finish_csi(struct decoder *decoder, unsigned char final, struct input *input)
{
	struct parameters parameters;

	if (decoder->length == sizeof decoder->bytes)
		return false;
	if (decoder->bytes[0] == '?' && (final == 'c' || final == 'u'))
		return emit(input, final == 'c' ? INPUT_ATTRIBUTES : INPUT_KITTY_KEYBOARD);
	if (!parse_parameters(decoder->bytes, &parameters))
		return false;

	const uint32_t number = parameters.at[0][0];
	uint32_t code = number <= 1 ? letter_key(final) : K_NONE;
	if (final == 'R')
		return decoder->length > 0 && emit(input, INPUT_CURSOR_REPORT);
	if (final == 'O')
		return decoder->length == 0 && emit(input, INPUT_FOCUS_LOST);
	if (final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS)) {
		decoder->pasting = number == PASTE_BEGINS;
		decoder->last_pasted = decoder->last_byte;
	} else if (final == '~') {
		code = tilde_key(number);
	} else if (final == 'u') {
		code = kitty_key(number);
	}
	return emit_key(input, code) && modify(decoder, &parameters, &input->key);
}

static bool finish_ss3(unsigned char final, struct input *input)
{
	/* The keypad in application mode. */
	if (final >= 'p' && final <= 'y')
		return emit_key(input, (uint32_t)('0' + final - 'p'));
	return emit_key(input, final == 'M' ? K_ENTER : letter_key(final));
}

static bool feed_ground(struct decoder *decoder, unsigned char byte, struct input *input)
{
	begin(decoder, DECODER_GROUND);
	if (byte == ESC) {
		decoder->state = DECODER_ESCAPE;
		return false;
	}
	if (byte >= 0x80) {
		if (text_character_size(byte) > 0) {
			decoder->state = DECODER_CHARACTER;
			keep(decoder, byte);
		}
		return false;
	}
	if (byte == '\n')
		return emit_key(input, K_ENTER);
	return emit_key(input, byte == '\b' ? K_BACKSPACE : byte);
}

static bool feed_character(struct decoder *decoder, unsigned char byte, struct input *input)
{
	const char *text = decoder->bytes;

	if ((byte & 0xc0) != 0x80)
		return feed_ground(decoder, byte, input);
	keep(decoder, byte);
	if (decoder->length < text_character_size((unsigned char)decoder->bytes[0]))
		return false;
	decoder->state = DECODER_GROUND;
	const uint32_t character = text_next(&text);
	return text_printable(character) && emit_key(input, character);
}

static bool among(const char *set, unsigned char byte)
{
	return byte != '\0' && strchr(set, byte);
}

static bool feed_escape(struct decoder *decoder, unsigned char byte, struct input *input)
{
	if (byte == '[' || byte == 'O')
		begin(decoder, byte == '[' ? DECODER_CSI : DECODER_SS3);
	else if (decoder->state == DECODER_LATE_ESCAPE || byte == ESC)
		return feed_ground(decoder, byte, input);
	else if (among(STRING_STARTS, byte))
		begin(decoder, DECODER_STRING);
	else
		begin(decoder, among(CHARSET_STARTS, byte) ? DECODER_SKIP_ONE : DECODER_GROUND);
	return false;
}

static bool feed_sequence(struct decoder *decoder, unsigned char byte, struct input *input)
{
	const enum decoder_state state = decoder->state;

	if (byte < ' ' || byte > '~')
		return feed_ground(decoder, byte, input);
	/* rxvt ends shifted keys with '$', which is otherwise never final. */
	const bool rxvt = byte == '$' && decoder->length <= 2 && decoder->bytes[0] != '?';
	if (byte < '@' && !rxvt) {
		keep(decoder, byte);
		return false;
	}
	decoder->state = byte == '[' && decoder->length == 0 ? DECODER_SKIP_ONE : DECODER_GROUND;
	return state == DECODER_CSI ? finish_csi(decoder, byte, input) : finish_ss3(byte, input);
}

static bool feed_state(struct decoder *decoder, unsigned char byte, struct input *input)
{
	switch (decoder->state) {
	case DECODER_CHARACTER:
		return feed_character(decoder, byte, input);
	case DECODER_ESCAPE:
	case DECODER_LATE_ESCAPE:
		return feed_escape(decoder, byte, input);
	case DECODER_CSI:
	case DECODER_SS3:
		return feed_sequence(decoder, byte, input);
	case DECODER_SKIP_ONE:
	case DECODER_STRING:
		if (byte == ESC)
			decoder->state = DECODER_ESCAPE;
		else if (byte == BEL || decoder->state == DECODER_SKIP_ONE)
			decoder->state = DECODER_GROUND;
		return false;
	default:
		return feed_ground(decoder, byte, input);
	}
}

/* Replies count even in a paste, and so does a release, or its key would stay down. */
static bool pasted(struct decoder *decoder, const struct input *input, usec now)
{
	if (now - decoder->last_pasted > ABANDON_WAIT)
		decoder->pasting = false;
	if (!decoder->pasting || input->kind != INPUT_KEY || input->key.motion == KEY_RELEASED)
		return false;
	decoder->last_pasted = now;
	return true;
}

static bool escape_key(struct decoder *decoder, usec now, struct input *input)
{
	decoder->state = DECODER_LATE_ESCAPE;
	return emit_key(input, K_ESCAPE) && !pasted(decoder, input, now);
}

int decoder_feed(struct decoder *decoder, unsigned char byte, usec now,
                 struct input inputs[DECODER_MOST_INPUTS])
{
	int count = 0;

	if (now - decoder->last_byte >
	    (decoder->state == DECODER_STRING ? STRING_WAIT : ABANDON_WAIT))
		decoder->state = DECODER_GROUND;
	/* This could be Alt with a key, but on a bad link it is two keys, and a pause must not be
	 * lost. */
	if (!among(SEQUENCE_STARTS, byte) && decoder_deadline(decoder) != NEVER)
		count += escape_key(decoder, now, inputs);
	decoder->last_byte = now;
	return count +
	       (feed_state(decoder, byte, &inputs[count]) && !pasted(decoder, &inputs[count], now));
}

usec decoder_deadline(const struct decoder *decoder)
{
	/* With the kitty protocol the Esc key is a whole sequence, so a lone ESC is never a key. */
	if (decoder->state != DECODER_ESCAPE || decoder->kitty)
		return NEVER;
	return decoder->last_byte + ESCAPE_WAIT;
}

bool decoder_expire(struct decoder *decoder, usec now, struct input *input)
{
	return now >= decoder_deadline(decoder) && escape_key(decoder, now, input);
}
