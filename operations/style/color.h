#pragma once

#include <glib.h>

/* Gamma-encoded sRGB with straight alpha: babl's "R'G'B'A float". */
typedef struct
{
  float r, g, b, a;
} LqColor;

/* Reads #rgb, #rgba, #rrggbb, #rrggbbaa, the last two with four digits a channel, or a basic CSS name. */
gboolean lq_color_parse (const char *text, LqColor *color, GError **error);

/* Appends the shortest hexadecimal form that keeps 16 bits a channel. */
void lq_color_append (GString *text, LqColor color);
