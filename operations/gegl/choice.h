/* The style that a node's properties choose. */
#pragma once

#include <gegl.h>

#include "style/style.h"

typedef struct
{
  LqSettings *properties; /* NULL if one of them is invalid */
  char *problem; /* why there is no style, or what it cannot honour; NULL if nothing is left to say */

  LqStyle *loaded; /* as its file or text has it, so that moving "scale" reads nothing again */
} LqStyleChoice;

/* `values` has one for each of the schema's parameters. Returns a style that is ready to plan, or NULL. */
LqStyle *lq_style_choice_update (LqStyleChoice *choice, const LqSchema *schema, const GValue *values);
void lq_style_choice_clear (LqStyleChoice *choice);

/* Whether the operation draws a whole style rather than one effect. */
gboolean lq_draws_style (const LqSchema *schema);
