/* GEGL properties from parameter declarations, and a style from their values. */
#pragma once

#include <gegl-plugin.h>

#include "style/style.h"

/* A property's id is its index in the schema plus 1. */
void lq_properties_install (GObjectClass *class, const LqSchema *schema);

/* `values` has one for each of the schema's parameters. */
LqSettings *lq_properties_read (const LqSchema *schema, const GValue *values, GError **error);
