#include "render/survey.h"

#include "compute/footprint.h"
#include "kernels/maths.h"

/* The least alpha of each class, in halves of an 8-bit level. */
enum
{
  ANY = 1,
  SOLID = 255,
};

/* The strongest alpha in each row and each column of a tile. */
typedef struct
{
  LqRect rect;
  int rows[LQ_TILE_HEIGHT], columns[LQ_TILE_WIDTH];
} Profile;

static Profile
read_profile (const LqHost *host, gboolean is_bytes, LqRect rect, gpointer pixels)
{
  Profile profile = { rect };
  int width = lq_rect_width (rect);

  host->pixels.read (host->pixels.data, LQ_SOURCE_LAYER, rect, pixels, LQ_TILE_WIDTH * (is_bytes ? 4 : 16));
  for (gsize y = 0; y < (gsize) lq_rect_height (rect); y++)
    {
      const guint8 *bytes = (const guint8 *) pixels + 4 * y * LQ_TILE_WIDTH + 3;
      const float *floats = (const float *) pixels + 4 * y * LQ_TILE_WIDTH + 3;
      int strongest = 0;

      for (gsize x = 0; x < (gsize) width; x++)
        {
          int alpha = is_bytes ? 2 * bytes[4 * x] : (int) (510 * lq_saturate (floats[4 * x]));

          strongest = MAX (strongest, alpha);
          profile.columns[x] = MAX (profile.columns[x], alpha);
        }
      profile.rows[y] = strongest;
    }
  return profile;
}

static void
trim (const int *alphas, int least, int *first, int *end)
{
  int origin = *first;

  while (*first < *end && alphas[*first - origin] < least)
    ++*first;
  while (*first < *end && alphas[*end - 1 - origin] < least)
    --*end;
}

static void
widen (LqRect *box, const Profile *profile, int least)
{
  LqRect found = profile->rect;

  trim (profile->columns, least, &found.left, &found.right);
  trim (profile->rows, least, &found.top, &found.bottom);
  *box = lq_rect_union (*box, found);
}

static int
from_both_ends (int index, int count)
{
  return index % 2 ? count - 1 - index / 2 : index / 2;
}

LqSurvey
lq_survey_layer (const LqHost *host, const LqScene *scene)
{
  LqRect box = scene->box, tiles = lq_rect_cells (box, LQ_TILE_WIDTH, LQ_TILE_HEIGHT), any = { 0 };
  LqSurvey survey = { .fills_box = TRUE };
  g_autofree float *pixels = g_new (float, (gsize) 4 * LQ_TILE_WIDTH * LQ_TILE_HEIGHT);

  /* From the border inwards, so that most tiles lie within what is known already and need not be read. */
  LQ_EACH_CELL (column, row, tiles)
    {
      LqRect tile = lq_rect_intersect (box, lq_cell_rect (from_both_ends (column, tiles.right),
                                                          from_both_ends (row, tiles.bottom), LQ_TILE_WIDTH,
                                                          LQ_TILE_HEIGHT));

      if (lq_rect_contains (survey.painted, tile))
        continue;

      Profile profile = read_profile (host, scene->reads == LQ_BYTES, tile, pixels);

      widen (&survey.painted, &profile, SOLID);
      widen (&any, &profile, ANY);
    }
  for (int corner = 0; corner < 4; corner++)
    {
      LqRect pixel = lq_cell_rect (corner % 2 ? box.right - 1 : 0, corner / 2 ? box.bottom - 1 : 0, 1, 1);

      survey.fills_box &= read_profile (host, scene->reads == LQ_BYTES, pixel, pixels).rows[0] >= SOLID;
    }
  survey.is_solid = !lq_rect_is_empty (survey.painted);
  survey.is_empty = lq_rect_is_empty (any);
  if (!survey.is_solid)
    survey.painted = survey.is_empty ? box : any;
  return survey;
}

gboolean
lq_survey_survives (const LqSurvey *survey, LqRect rect)
{
  return survey->is_solid && lq_rect_contains (lq_rect_grow (survey->painted, -1, -1), rect);
}
