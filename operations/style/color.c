#include "style/color.h"

#include <math.h>
#include <string.h>

#include "style/messages.h"

static const char *
hex_of_name (const char *text)
{
  static const char *const names[][2] = {
    { "black", "#000" },     { "white", "#fff" },     { "red", "#f00" },         { "lime", "#0f0" },
    { "blue", "#00f" },      { "yellow", "#ff0" },    { "cyan", "#0ff" },        { "aqua", "#0ff" },
    { "magenta", "#f0f" },   { "fuchsia", "#f0f" },   { "gray", "#808080" },     { "grey", "#808080" },
    { "silver", "#c0c0c0" }, { "maroon", "#800000" }, { "green", "#008000" },    { "navy", "#000080" },
    { "olive", "#808000" },  { "teal", "#008080" },   { "purple", "#800080" },   { "orange", "#ffa500" },
    { "gold", "#ffd700" },   { "pink", "#ffc0cb" },   { "transparent", "#0000" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i][0]) == 0)
      return names[i][1];
  return text;
}

gboolean
lq_color_parse (const char *text, LqColor *color, GError **error)
{
  const char *hex = hex_of_name (text);
  gsize length = hex[0] == '#' ? strspn (hex + 1, "0123456789abcdefABCDEF") : 0;
  gsize digits = length == 3 || length == 4     ? 1
                 : length == 6 || length == 8   ? 2
                 : length == 12 || length == 16 ? 4
                                                : 0;
  float channels[4] = { 0, 0, 0, 1 };

  if (digits == 0 || hex[length + 1] != '\0')
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“%.40s” is not a color such as #ff8800"), text);

  for (gsize c = 0; c < length / digits; c++)
    {
      int value = 0;

      for (gsize d = 0; d < digits; d++)
        value = value * 16 + g_ascii_xdigit_value (hex[1 + c * digits + d]);
      channels[c] = (float) value / (float) ((1 << (4 * digits)) - 1);
    }
  *color = (LqColor) { channels[0], channels[1], channels[2], channels[3] };
  return TRUE;
}

void
lq_color_append (GString *text, LqColor color)
{
  const float channels[4] = { color.r, color.g, color.b, color.a };
  unsigned words[4];
  gboolean fits_bytes = TRUE;

  for (int c = 0; c < 4; c++)
    {
      words[c] = (unsigned) lround (CLAMP (channels[c], 0.0, 1.0) * 65535);
      fits_bytes &= words[c] % 257 == 0;
    }
  g_string_append_c (text, '#');
  for (int c = 0; c < (words[3] == 65535 ? 3 : 4); c++)
    g_string_append_printf (text, "%0*x", fits_bytes ? 2 : 4, fits_bytes ? words[c] / 257 : words[c]);
}
