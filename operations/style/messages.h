/* Translation and the error domain of everything that reads or writes styles. */
#pragma once

#include <glib/gi18n-lib.h>

#define LQ_ERROR (g_quark_from_static_string ("lacquer-error"))

typedef enum
{
  LQ_ERROR_INVALID,
  LQ_ERROR_NOT_FOUND,
  LQ_ERROR_EXISTS,
  LQ_ERROR_LIMIT,
} LqError;

/* Sets `error` and evaluates to FALSE. */
#define lq_fail(error, code, ...) (g_set_error (error, LQ_ERROR, code, __VA_ARGS__), FALSE)

/* Points gettext at our catalogues. Call it before the first _(). */
void lq_messages_init (void);
