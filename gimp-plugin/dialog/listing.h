/* Styles in the order of the dialog's list: Photoshop's effects from the top of the stack down, then the
 * repainting ones as they run. */
#pragma once

#include "style/style.h"

void lq_style_to_listing (LqStyle *style);
void lq_listing_to_style (LqStyle *listing);

guint lq_listing_index (const LqStyle *listing, const LqSettings *effect);

/* How many effects of its kind lie above `settings`. */
guint lq_listing_rank (const LqStyle *listing, const LqSettings *settings);

/* The effect of that kind and rank, or the options; NULL if there is none. */
LqSettings *lq_listing_find (const LqStyle *listing, const LqSchema *schema, guint rank);

/* Takes over `effect`, and gives it that rank or the nearest. A new kind comes last in its tier. */
void lq_listing_insert (LqStyle *listing, LqSettings *effect, guint rank);
