#include "photoshop/colors.h"

#include <math.h>
#include <string.h>

static float
to_channel (double value)
{
  return (float) round (CLAMP (value, 0, 1) * 65535) / 65535;
}

static LqColor
from_rgb (double red, double green, double blue)
{
  return (LqColor) { to_channel (red), to_channel (green), to_channel (blue), 1 };
}

LqColor
lq_color_from_hsb (double hue, double saturation, double brightness)
{
  double channels[3];

  for (int c = 0; c < 3; c++)
    {
      double sixths_away = fabs (remainder (6 * hue - 2 * c, 6));

      channels[c] = brightness * (1 - saturation * CLAMP (sixths_away - 1, 0, 1));
    }
  return from_rgb (channels[0], channels[1], channels[2]);
}

LqColor
lq_color_from_cmyk (double cyan, double magenta, double yellow, double black)
{
  return from_rgb ((1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black));
}

LqColor
lq_color_from_lab (double lightness, double a, double b)
{
  const float lab[3] = { (float) (100 * lightness), (float) (255 * a - 128), (float) (255 * b - 128) };
  float rgb[3];

  babl_process (babl_fish ("CIE Lab float", "R'G'B' float"), lab, rgb, 1);
  return from_rgb (rgb[0], rgb[1], rgb[2]);
}

static double
share (const LqItem *object, const char *key, double low, double high)
{
  double value = (lq_item_number (object, key, 0) - low) / (high - low);

  return CLAMP (value, 0, 1);
}

gboolean
lq_color_read (const LqItem *object, LqColor *color)
{
  const char *model = object ? object->kind : "";

  if (lq_item_find (object, "Rd  "))
    *color = from_rgb (share (object, "Rd  ", 0, 255), share (object, "Grn ", 0, 255),
                       share (object, "Bl  ", 0, 255));
  else if (lq_item_find (object, "redFloat"))
    *color = from_rgb (share (object, "redFloat", 0, 1), share (object, "greenFloat", 0, 1),
                       share (object, "blueFloat", 0, 1));
  else if (strcmp (model, "HSBC") == 0)
    *color = lq_color_from_hsb (share (object, "H   ", 0, 360), share (object, "Strt", 0, 100),
                                share (object, "Brgh", 0, 100));
  else if (strcmp (model, "LbCl") == 0)
    *color = lq_color_from_lab (share (object, "Lmnc", 0, 100), share (object, "A   ", -128, 127),
                                share (object, "B   ", -128, 127));
  else if (strcmp (model, "CMYC") == 0)
    *color = lq_color_from_cmyk (share (object, "Cyn ", 0, 100), share (object, "Mgnt", 0, 100),
                                 share (object, "Ylw ", 0, 100), share (object, "Blck", 0, 100));
  else if (strcmp (model, "Grsc") == 0)
    *color = lq_color_from_cmyk (0, 0, 0, share (object, "Gry ", 0, 100));
  else
    {
      *color = from_rgb (0, 0, 0);
      return FALSE;
    }
  return TRUE;
}

gboolean
lq_color_read_record (LqReader *reader, LqColor *color)
{
  enum
  {
    RGB,
    HSB,
    CMYK,
    LAB = 7,
    GRAY
  };
  guint64 model = lq_read_integer (reader, 2);
  guint16 c[4];

  for (int i = 0; i < 4; i++)
    c[i] = (guint16) lq_read_integer (reader, 2);
  if (model == HSB)
    *color = lq_color_from_hsb (c[0] / 65535.0, c[1] / 65535.0, c[2] / 65535.0);
  else if (model == CMYK) /* 0 is full ink */
    *color =
        lq_color_from_cmyk (1 - c[0] / 65535.0, 1 - c[1] / 65535.0, 1 - c[2] / 65535.0, 1 - c[3] / 65535.0);
  else if (model == LAB) /* in hundredths, as is grey */
    *color = lq_color_from_lab (c[0] / 1e4, ((gint16) c[1] / 100.0 + 128) / 255,
                                ((gint16) c[2] / 100.0 + 128) / 255);
  else if (model == GRAY)
    *color = lq_color_from_cmyk (0, 0, 0, c[0] / 1e4);
  else
    *color = from_rgb (c[0] / 65535.0, c[1] / 65535.0, c[2] / 65535.0);
  return model <= CMYK || model == LAB || model == GRAY;
}

static void
add_channels (LqItem *object, LqColor color)
{
  static const char *const keys[] = { "Rd  ", "Grn ", "Bl  " };
  const double channels[] = { color.r, color.g, color.b };

  for (int c = 0; c < 3; c++)
    lq_item_add_number (object, keys[c], LQ_ITEM_DOUBLE, round (CLAMP (channels[c], 0, 1) * 65535) / 257);
}

void
lq_colors_convert_inks (LqItem *object,
                        const Babl *inks) /* NOLINT(misc-no-recursion): the depth is limited */
{
  static const char *const keys[] = { "Cyn ", "Mgnt", "Ylw ", "Blck" };
  float paper[4]; /* the share that each ink leaves bare, as GIMP's loader has it */
  LqColor color;

  for (LqItem *child = object->first; child; child = child->next)
    lq_colors_convert_inks (child, inks);
  if (strcmp (object->kind, "CMYC") != 0)
    return;
  for (int c = 0; c < 4; c++)
    paper[c] = (float) (1 - share (object, keys[c], 0, 100));
  babl_process (babl_fish (babl_format_with_space ("cmyk float", inks), "R'G'B'A float"), paper, &color, 1);
  add_channels (object, color);
}

void
lq_color_write (LqItem *parent, const char *key, LqColor color)
{
  add_channels (lq_item_add_object (parent, key, "RGBC"), color);
}
