/* Where visitors reach a host, as its operator writes it. */
#ifndef BASE_ADDRESS_H
#define BASE_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

struct address {
	char host[100]; /* a name or an IP address, with no brackets; empty if not known */
	uint16_t port;  /* 0 if not known */
};

/* Takes NAME, NAME:PORT, an IPv6 address, or one in brackets with or without :PORT. */
bool address_read(const char *text, struct address *address);

#endif
