#include "base/address.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define IN_NAME DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ._-"
#define IN_IPV6 DIGITS "abcdefABCDEF:."

static bool read_port(const char *text, uint16_t *port)
{
	const long number = strtol(text, NULL, 10);

	*port = (uint16_t)number;
	return text[strspn(text, DIGITS)] == '\0' && number >= 1 && number <= UINT16_MAX;
}

bool address_read(const char *text, struct address *address)
{
	const bool bracketed = text[0] == '[';
	const bool ipv6 = bracketed || strchr(text, ':') != strrchr(text, ':');
	const char *host = bracketed ? text + 1 : text;
	const size_t length = strspn(host, ipv6 ? IN_IPV6 : IN_NAME);
	const char *rest = host + length;

	*address = (struct address){"", 0};
	if (length == 0 || length >= sizeof address->host || host[0] == '-' ||
	    (bracketed && *rest++ != ']'))
		return false;
	memcpy(address->host, host, length);
	return !*rest || (*rest == ':' && read_port(rest + 1, &address->port));
}
