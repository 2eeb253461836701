/* Which key a control sequence stands for, in the spellings of xterm, rxvt and the kitty protocol.
 */
#ifndef TERM_KEYCODE_H
#define TERM_KEYCODE_H

#include "base/key.h"

enum {
	KEYCODE_PARAMETERS = 3,
	KEYCODE_PARTS = 16, /* of a parameter, between colons: enough for a name typed at once */
};

/* 0 where there is none. */
struct parameters {
	uint32_t at[KEYCODE_PARAMETERS][KEYCODE_PARTS];
};

/* Reads what is between CSI and the final byte. Returns false unless it is all numbers. */
bool keycode_parse(const char *text, struct parameters *parameters);

/* Each gives what a plain terminal would have sent for the same key, or a code of K_NONE. */
struct key keycode_plain(uint32_t character);
struct key keycode_ss3(unsigned char final);
/* Returns how many keys it gives, since a dead key or an input method can type several characters.
 * `releases` says that the terminal will report a key's release. */
int keycode_csi(const struct parameters *parameters, unsigned char final, bool releases,
                struct key keys[KEYCODE_PARTS]);

/* Whether these flags of the kitty protocol promise every key's release. */
bool keycode_has_releases(uint32_t flags);

#endif
