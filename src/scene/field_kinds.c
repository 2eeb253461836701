#include "scene/field_kinds.h"

#define AS_ROW(kind, ...) [kind] = {__VA_ARGS__},

const struct field_recipe *field_kind_recipe(enum field_kind kind)
{
	static const struct field_recipe rows[FIELD_KIND_COUNT] = {FIELD_KINDS(AS_ROW)};

	return &rows[kind];
}

const char *field_kind_name(int32_t member)
{
	return field_kind_recipe((enum field_kind)member)->name;
}
