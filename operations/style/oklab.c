#include "style/oklab.h"

#include <math.h>

static void
transform (const double matrix[3][3], float color[3])
{
  const double in[3] = { color[0], color[1], color[2] };

  for (int row = 0; row < 3; row++)
    color[row] = (float) (matrix[row][0] * in[0] + matrix[row][1] * in[1] + matrix[row][2] * in[2]);
}

void
lq_oklab_from_linear (float color[3])
{
  static const double to_cones[3][3] = { { 0.4122214708, 0.5363325363, 0.0514459929 },
                                         { 0.2119034982, 0.6806995451, 0.1073969566 },
                                         { 0.0883024619, 0.2817188376, 0.6299787005 } };
  static const double to_lab[3][3] = { { 0.2104542553, 0.7936177850, -0.0040720468 },
                                       { 1.9779984951, -2.4285922050, 0.4505937099 },
                                       { 0.0259040371, 0.7827717662, -0.8086757660 } };

  transform (to_cones, color);
  for (int c = 0; c < 3; c++)
    color[c] = cbrtf (color[c]);
  transform (to_lab, color);
}

void
lq_oklab_to_linear (float color[3])
{
  static const double from_lab[3][3] = { { 1, 0.3963377774, 0.2158037573 },
                                         { 1, -0.1055613458, -0.0638541728 },
                                         { 1, -0.0894841775, -1.2914855480 } };
  static const double from_cones[3][3] = { { 4.0767416621, -3.3077115913, 0.2309699292 },
                                           { -1.2684380046, 2.6097574011, -0.3413193965 },
                                           { -0.0041960863, -0.7034186147, 1.7076147010 } };

  transform (from_lab, color);
  for (int c = 0; c < 3; c++)
    color[c] *= color[c] * color[c];
  transform (from_cones, color);
}
