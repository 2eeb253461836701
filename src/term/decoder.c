#include "term/decoder.h"

#include <string.h>

#include "base/text.h"

enum {
	ESC = 0x1b,
	BEL = 0x07,
	PASTE_BEGINS = 200,
	PASTE_ENDS = 201,
	C1_SS3 = 0x8f,
	C1_CSI = 0x9b,
};

#define STRING_STARTS "]PX^_"
#define CHARSET_STARTS "()*+#%"
/* What can follow an ESC that is not the key; a backslash ends a string. */
#define SEQUENCE_STARTS "[O\\" STRING_STARTS CHARSET_STARTS

#define ESCAPE_WAIT MSEC(70)
/* After this much silence, a sequence is never going to end. */
#define ABANDON_WAIT MSEC(1500)
/* Alt with ] or P looks like the start of a string, so a string gets less patience until
 * it shows a report's punctuation. So does a mouse report that may be complete. */
#define REPORT_PUNCTUATION ";|$+"
#define DOUBTFUL_WAIT MSEC(250)

/* Between two keys; less than any keyboard takes to repeat. */
#define PASTE_RUSH MSEC(10)
#define PASTE_LONG_OVER MSEC(3000)
#define PASTE_KEY_ALONE MSEC(400)

static bool emit_key(struct input *input, struct key key)
{
	*input = (struct input){.kind = INPUT_KEY, .key = key};
	return key.code != K_NONE;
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

/* Mouse reports in the oldest form have their values after the final byte. */
static int values_after(unsigned char final)
{
	switch (final) {
	case 'M':
		return 3;
	case 't':
		return 2;
	case 'T':
		return 6;
	default:
		return 0;
	}
}

static int emit_csi_keys(const struct decoder *decoder, const struct parameters *parameters,
                         unsigned char final, struct input *inputs)
{
	struct key keys[KEYCODE_PARTS];
	const int given = keycode_csi(parameters, final, decoder->kitty, keys);
	int count = 0;

	for (int i = 0; i < given; i++)
		count += emit_key(&inputs[count], keys[i]);
	return count;
}

/* Returns how many inputs it makes, as do the two that call it. */
static int finish_csi(struct decoder *decoder, unsigned char final, struct input *input)
{
	struct parameters parameters;

	if (decoder->length == sizeof decoder->bytes)
		return 0;
	if (decoder->length == 0 && values_after(final) > 0) {
		decoder->state = DECODER_MOUSE;
		decoder->mouse =
			(struct mouse_report){values_after(final), values_after(final), false};
		return 0;
	}
	if (decoder->bytes[0] == '?' && final == 'c')
		return emit(input, INPUT_ATTRIBUTES);

	const bool kitty_reply = decoder->bytes[0] == '?' && final == 'u';
	if (!keycode_parse(decoder->bytes + kitty_reply, &parameters))
		return 0;

	const uint32_t number = parameters.at[0][0];
	if (kitty_reply) {
		*input = (struct input){INPUT_KITTY_KEYBOARD, .flags = number};
		return 1;
	}
	if (final == 'R') {
		*input = (struct input){INPUT_CURSOR_REPORT, .row = (int)number,
		                        .column = (int)parameters.at[1][0]};
		return decoder->length > 0;
	}
	if (final == 'O')
		return decoder->length == 0 && emit(input, INPUT_FOCUS_LOST);
	if (final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS))
		decoder->paste = (struct paste){.open = number == PASTE_BEGINS,
		                                .last_key = decoder->last_byte,
		                                .last_rush = decoder->last_byte};
	return emit_csi_keys(decoder, &parameters, final, input);
}

/* A terminal can be left sending one code for ESC and the byte after it. */
static void begin_if_c1(struct decoder *decoder, uint32_t code)
{
	if (code == C1_CSI || code == C1_SS3)
		begin(decoder, code == C1_CSI ? DECODER_CSI : DECODER_SS3);
}

static bool feed_ground(struct decoder *decoder, unsigned char byte, struct input *input)
{
	begin(decoder, DECODER_GROUND);
	if (byte == ESC) {
		decoder->state = DECODER_ESCAPE;
		return false;
	}
	if (byte >= 0x80) {
		begin_if_c1(decoder, byte);
		if (text_character_size(byte) > 0) {
			decoder->state = DECODER_CHARACTER;
			keep(decoder, byte);
		}
		return false;
	}
	return !(byte == '\n' && decoder->after_return) && emit_key(input, keycode_plain(byte));
}

static bool is_continuation(unsigned char byte)
{
	return (byte & 0xc0) == 0x80;
}

static bool feed_character(struct decoder *decoder, unsigned char byte, struct input *input)
{
	const char *text = decoder->bytes;

	if (!is_continuation(byte))
		return feed_ground(decoder, byte, input);
	keep(decoder, byte);
	if (decoder->length < text_character_size((unsigned char)decoder->bytes[0]))
		return false;
	decoder->state = DECODER_GROUND;
	const uint32_t character = text_next(&text);
	begin_if_c1(decoder, character);
	return text_printable(character) && emit_key(input, keycode_plain(character));
}

/* A value is a byte or a UTF-8 character, and nothing says which. NUL is one that is too large. */
static bool feed_mouse(struct decoder *decoder, unsigned char byte, struct input *input)
{
	struct mouse_report *mouse = &decoder->mouse;
	const bool continues = mouse->after_lead && is_continuation(byte);

	if ((byte < ' ' && byte != '\0') || (mouse->characters_left == 0 && !continues))
		return feed_ground(decoder, byte, input);
	mouse->bytes_left--;
	mouse->characters_left -= !continues;
	mouse->after_lead = text_character_size(byte) == 2;
	return false;
}

static bool among(const char *set, unsigned char byte)
{
	return byte != '\0' && strchr(set, byte);
}

static bool feed_escape(struct decoder *decoder, unsigned char byte, struct input *input)
{
	if (byte == '[' || byte == 'O')
		begin(decoder, byte == '[' ? DECODER_CSI : DECODER_SS3);
	else if (decoder->state == DECODER_LATE_ESCAPE || byte < ' ')
		return feed_ground(decoder, byte, input);
	else if (among(STRING_STARTS, byte))
		begin(decoder, DECODER_STRING);
	else
		begin(decoder, among(CHARSET_STARTS, byte) ? DECODER_SKIP_ONE : DECODER_GROUND);
	return false;
}

static int feed_sequence(struct decoder *decoder, unsigned char byte, struct input *input)
{
	const enum decoder_state state = decoder->state;

	if (byte < ' ' || byte > '~')
		return feed_ground(decoder, byte, input);
	/* rxvt ends shifted keys with '$', which is otherwise never final. */
	const bool rxvt = byte == '$' && decoder->length <= 2 && decoder->bytes[0] != '?';
	if (byte < '@' && !rxvt) {
		keep(decoder, byte);
		return 0;
	}
	decoder->state = byte == '[' && decoder->length == 0 ? DECODER_SKIP_ONE : DECODER_GROUND;
	return state == DECODER_CSI ? finish_csi(decoder, byte, input)
	                            : emit_key(input, keycode_ss3(byte));
}

static bool feed_string(struct decoder *decoder, unsigned char byte, struct input *input)
{
	/* No report holds a control code but white space, and Ctrl-C must always work. */
	if (byte < ' ' && !among("\a\t\n\r", byte))
		return feed_ground(decoder, byte, input);
	keep(decoder, byte);
	if (byte == BEL || decoder->state == DECODER_SKIP_ONE)
		decoder->state = DECODER_GROUND;
	return false;
}

static int feed_state(struct decoder *decoder, unsigned char byte, struct input *input)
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
		return feed_string(decoder, byte, input);
	case DECODER_MOUSE:
		return feed_mouse(decoder, byte, input);
	default:
		return feed_ground(decoder, byte, input);
	}
}

/* Whether this input is to be ignored, at least for now. */
static bool pasted(struct paste *paste, const struct input *input, usec now)
{
	/* A release counts even in a paste, or its key would stay down. */
	if (!paste->open || input->kind != INPUT_KEY || input->key.motion == KEY_RELEASED)
		return false;
	if (now - paste->last_key < PASTE_RUSH)
		paste->last_rush = now;
	paste->last_key = now;
	paste->held = now - paste->last_rush > PASTE_LONG_OVER ? input->key
	                                                       : (struct key){.code = K_NONE};
	return true;
}

/* When the key that is held back will have proved to be typed. */
static usec paste_deadline(const struct paste *paste)
{
	return paste->held.code == K_NONE ? NEVER : paste->last_key + PASTE_KEY_ALONE;
}

static bool escape_key(struct decoder *decoder, usec now, struct input *input)
{
	decoder->state = DECODER_LATE_ESCAPE;
	return emit_key(input, keycode_plain(K_ESCAPE)) && !pasted(&decoder->paste, input, now);
}

static usec escape_deadline(const struct decoder *decoder)
{
	/* With the kitty protocol the Esc key is a whole sequence, so a lone ESC is never a key. */
	if (decoder->state != DECODER_ESCAPE || decoder->kitty)
		return NEVER;
	return decoder->last_byte + ESCAPE_WAIT;
}

static bool continues_with(const struct decoder *decoder, unsigned char byte, const char *whole)
{
	return decoder->state == DECODER_CSI && decoder->length < strlen(whole) &&
	       memcmp(decoder->bytes, whole, decoder->length) == 0 &&
	       byte == (unsigned char)whole[decoder->length];
}

/* The longest silence after which this byte still belongs to the sequence so far. */
static usec patience_for(const struct decoder *decoder, unsigned char byte)
{
	/* A paste can stall anywhere, even inside its brackets. */
	if (decoder->paste.open && decoder->state == DECODER_LATE_ESCAPE)
		return NEVER;
	if (continues_with(decoder, byte, "200~") || continues_with(decoder, byte, "201~"))
		return NEVER;
	if ((decoder->state == DECODER_STRING && !strpbrk(decoder->bytes, REPORT_PUNCTUATION)) ||
	    (decoder->state == DECODER_MOUSE && decoder->mouse.bytes_left <= 0))
		return DOUBTFUL_WAIT;
	return ABANDON_WAIT;
}

int decoder_feed(struct decoder *decoder, unsigned char byte, usec now,
                 struct input inputs[DECODER_MOST_INPUTS])
{
	int count = 0;

	if (now - decoder->last_byte > patience_for(decoder, byte))
		decoder->state = DECODER_GROUND;
	/* This could be Alt with a key, but on a bad link it is two keys, and a pause must not be
	 * lost. */
	if (!among(SEQUENCE_STARTS, byte) && escape_deadline(decoder) != NEVER)
		count += escape_key(decoder, now, inputs);
	decoder->last_byte = now;

	const int made = count + feed_state(decoder, byte, &inputs[count]);
	for (int i = count; i < made; i++)
		if (!pasted(&decoder->paste, &inputs[i], now))
			inputs[count++] = inputs[i];
	decoder->after_return = byte == '\r';
	return count;
}

usec decoder_deadline(const struct decoder *decoder)
{
	return clock_earlier(escape_deadline(decoder), paste_deadline(&decoder->paste));
}

bool decoder_expire(struct decoder *decoder, usec now, struct input *input)
{
	if (now >= escape_deadline(decoder))
		return escape_key(decoder, now, input);
	if (now < paste_deadline(&decoder->paste))
		return false;

	struct key key = decoder->paste.held;
	/* Its release may have gone by already. */
	key.motion = KEY_TYPED;
	decoder->paste = (struct paste){.open = false};
	return emit_key(input, key);
}
