/* Tiles for overlays, strokes and bevel textures.
 *
 * Their text is a stock name, or "WIDTHxHEIGHT:DATA" where DATA is the pixels, zlib-compressed, in base64.
 * With "~" for ":" the pixels were predicted first, which halves a photograph; see docs/style-format.md. */
#pragma once

#include "style/param.h"

#define LQ_PATTERN_MAX_SIDE 4096

typedef struct
{
  int width, height;
  guint8 pixels[]; /* rows from the top; babl's "R'G'B'A u8" in sRGB */
} LqPattern;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqPattern, g_free)

/* The names that lq_pattern_parse knows, ending with a NULL nick. */
extern const LqChoice lq_stock_patterns[];

/* A transparent pattern. Fails on a size past the limit, or for lack of memory. */
LqPattern *lq_pattern_new (gint64 width, gint64 height, GError **error);

/* Draws entry `index` of lq_stock_patterns. */
LqPattern *lq_pattern_new_stock (int index, GError **error);

LqPattern *lq_pattern_parse (const char *text, GError **error);

/* The shorter of its two forms. */
char *lq_pattern_to_text (const LqPattern *pattern);

/* Text for the same pixels that is as short as `text`, or shorter. */
char *lq_pattern_text_compact (const char *text);

/* The area that valid `text` decodes to, without decoding it. A stock pattern counts as 0. */
gint64 lq_pattern_count_pixels (const char *text);
