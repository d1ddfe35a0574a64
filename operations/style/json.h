/* Lacquer's own style format. docs/style-format.md describes it. */
#pragma once

#include "style/style.h"

#define LQ_FORMAT_VERSION 1
#define LQ_JSON_MAX_VALUES 100000

/* `text` is UTF-8 of `length` bytes, or -1 if it ends with a NUL. */
LqStyle *lq_style_from_json (const char *text, gssize length, GError **error);

/* Keys at their defaults are left out. */
char *lq_style_to_json (const LqStyle *style);
