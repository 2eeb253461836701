/* SHA-256 (FIPS 180-4), so that nobody can choose a name or a key that maps to another's folder. */
#ifndef STORE_SHA256_H
#define STORE_SHA256_H

#include <stddef.h>

#include "store/store.h"

struct digest sha256(const void *data, size_t length);

#endif
