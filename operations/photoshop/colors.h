/* Photoshop's color models. Without a document's profile, RGB is sRGB and inks are ideal filters. */
#pragma once

#include <babl/babl.h>

#include "photoshop/descriptor.h"
#include "style/color.h"

/* Every argument runs from 0 to 1. An ink of 1 is full; Lab's a and b are neutral at 128/255. */
LqColor lq_color_from_hsb (double hue, double saturation, double brightness);
LqColor lq_color_from_cmyk (double cyan, double magenta, double yellow, double black);
LqColor lq_color_from_lab (double lightness, double a, double b);

/* Rounds to the 16 bits a channel that a style's text keeps. FALSE for a color known only by name, such as
 * one from a color book; `color` is then black. */
gboolean lq_color_read (const LqItem *object, LqColor *color);

/* The same for the ten bytes that older formats give a color: a model and four channels. */
gboolean lq_color_read_record (LqReader *reader, LqColor *color);

/* Rewrites each CMYK color within `object` as the sRGB that it is in the space `inks`. */
void lq_colors_convert_inks (LqItem *object, const Babl *inks);

void lq_color_write (LqItem *parent, const char *key, LqColor color);
