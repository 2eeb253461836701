/* UTF-8 text from players and files. Only text_complain depends on the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Some editors start a UTF-8 file with it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

enum {
	TEXT_INVALID = 0xfffd,
	TEXT_LEFT_TO_RIGHT = 0x200e, /* unseen; a pair of them keeps what is between in its place */
	TEXT_LONGEST_CHARACTER = 4,  /* bytes */
};

/* How many bytes the character that starts with this one has; 0 if none starts so. */
size_t text_character_size(unsigned char lead);
/* Reads one character and moves past it. A malformed byte gives TEXT_INVALID. */
uint32_t text_next(const char **text);
/* Writes a character and a NUL. Returns the character's size. */
size_t text_encode(uint32_t character, char bytes[TEXT_LONGEST_CHARACTER + 1]);
/* In characters. */
int text_length(const char *text);
/* 0 for a mark that joins the character before it, 2 for a wide character, and otherwise 1. What is
 * not printable takes 1, for the '?' in its place. Unlike wcwidth, it needs no locale. */
int text_columns(uint32_t character);
/* In a terminal's columns. */
int text_width(const char *text);

/* False for control codes, direction overrides and anything else that is unsafe to show. */
bool text_printable(uint32_t character);
/* Whether Unicode says to draw nothing for it. */
bool text_invisible(uint32_t character);
/* Whether a terminal that reorders text would move it, and what stands beside it. */
bool text_right_to_left(uint32_t character);
/* Lower case. */
uint32_t text_fold(uint32_t character);
/* The reverse of that. */
uint32_t text_capital(uint32_t character);
/* Equal but for letter case. */
bool text_same_word(const char *a, const char *b);

/* Copies the whole characters that fit, with '?' for each that is not printable. */
void text_copy_safe(char *to, size_t size, const char *from);
/* The same, with each letter and its accents joined into one character where Unicode has one. */
void text_compose(char *to, size_t size, const char *from);
/* A safe copy, cut or padded with spaces to exactly this many columns. `size` must be more than
 * `width`; with strlen(text) more again, it never decides where the cut falls. */
void text_fit(char *to, size_t size, const char *text, int width);
/* snprintf, then text_copy_safe: the way to put outside text in a message. */
void text_format(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);
/* The same, after what is already there. */
void text_append(char *to, size_t size, const char *format, ...) PRINTF_LIKE(3);
/* Prints "starshrike: " and a safe copy of the message, as a line on standard error. */
void text_complain(const char *format, ...) PRINTF_LIKE(1);

/* Accepts decimal digits and nothing else. */
bool text_to_number(const char *text, int64_t lowest, int64_t highest, int64_t *number);
/* Finds a word among the names of an enum's first `count` members. Returns -1 if it is none. */
int32_t text_to_member(const char *text, const char *(*name_of)(int32_t), int32_t count);
/* Writes those names as "a, b or c". */
void text_list_members(char *to, size_t size, const char *(*name_of)(int32_t), int32_t count);

#endif
