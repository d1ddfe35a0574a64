#include "case.h"

#include <json-glib/json-glib.h>
#include <math.h>
#include <string.h>

#include "library/library.h"
#include "style/json.h"

#define STYLED_LEVELS 1.5
#define NOISE_BLUR_RADIUS 2

static Picture *
load_part (const Case *self, const char *file_name)
{
  g_autofree char *path = g_build_filename (self->folder, file_name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? picture_load (path) : NULL;
}

static void
read_numbers (JsonObject *object, const char *key, double *numbers, guint count)
{
  JsonNode *list = json_object_get_member (object, key);

  for (guint i = 0; list && JSON_NODE_HOLDS_ARRAY (list) && i < count; i++)
    numbers[i] = json_array_get_double_element (json_node_get_array (list), i);
}

static Case *
load_case (const char *folder, const char *name, const char *group)
{
  Case *self = g_new (Case, 1);
  g_autofree char *path = g_build_filename (folder, name, "case.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *facts = NULL;

  *self = (Case) { g_strdup (name), g_strdup (group), g_build_filename (folder, name, NULL) };
  g_assert_true (json_parser_load_from_file (parser, path, NULL));
  facts = json_node_get_object (json_parser_get_root (parser));
  self->fill_opacity = json_object_get_double_member (facts, "fill_opacity") / 100;
  read_numbers (facts, "effects_reference_point_in_case", self->pattern_origin, 2);
  read_numbers (facts, "document_rect_in_case", self->document, 4);
  self->is_type = g_strcmp0 (json_object_get_string_member (facts, "layer_kind"), "text") == 0;
  self->style_path = g_build_filename (self->folder, "style.asl", NULL);
  self->layer = load_part (self, "layer.png");
  self->backdrop = load_part (self, "backdrop.png");
  self->photoshop = load_part (self, "photoshop.png");
  self->valid = load_part (self, "valid.png");
  return self;
}

static void
free_case (gpointer data)
{
  Case *self = data;
  gpointer parts[] = { self->name,       self->group, self->folder,
                       self->style_path, self->layer, self->backdrop,
                       self->photoshop,  self->valid, self };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_free (parts[i]);
}

GPtrArray *
cases_load (const char *folder, const char *filter)
{
  g_autofree char *path = g_build_filename (folder, "INDEX.tsv", NULL), *index = NULL;
  g_auto (GStrv) lines = g_file_get_contents (path, &index, NULL, NULL) ? g_strsplit (index, "\n", -1) : NULL;
  GPtrArray *cases = lines && *lines ? g_ptr_array_new_with_free_func (free_case) : NULL;

  for (int i = 1; cases && lines[i]; i++)
    {
      g_auto (GStrv) columns = g_strsplit (lines[i], "\t", 3);

      if (g_strv_length (columns) >= 2 && strstr (columns[0], filter))
        g_ptr_array_add (cases, load_case (folder, columns[0], columns[1]));
    }
  return cases;
}

static Picture *
draw (const Case *self, const char *json, const char *file, const char *preset)
{
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (self->layer, self->backdrop, &styler);

  gegl_node_set (styler, "style", json, "file", file, "preset", preset, "pattern-x", self->pattern_origin[0],
                 "pattern-y", self->pattern_origin[1], "document-x", self->document[0], "document-y",
                 self->document[1], "document-width", self->document[2], "document-height", self->document[3],
                 NULL);
  return picture_from_node (styler, self->layer->width, self->layer->height);
}

Picture *
case_draw (const Case *self, const char *file, const char *preset)
{
  return draw (self, "", file, preset);
}

Picture *
case_draw_as_type (const Case *self)
{
  g_autoptr (LqStyle) style = lq_style_resolve (NULL, self->style_path, NULL, NULL, NULL);
  g_autofree char *json = NULL;

  style->options->type = TRUE;
  json = lq_style_to_json (style);
  return draw (self, json, "", "");
}

gboolean
case_is_valid_at (const Case *self, int index)
{
  return !self->valid || self->valid->pixels[index][0] > 0.99;
}

static void
plain_pixel (const Case *self, int index, float *plain)
{
  const float *layer = self->layer->pixels[index], *backdrop = self->backdrop->pixels[index];
  float above = layer[3] * (float) self->fill_opacity, below = backdrop[3] * (1 - above);

  plain[3] = above + below;
  for (int c = 0; c < 3; c++)
    plain[c] = plain[3] > 0 ? (layer[c] * above + backdrop[c] * below) / plain[3] : 0;
}

/* The mean of the valid pixels in a square. */
static void
blur_pixel (const Case *self, const Picture *picture, int index, int radius, float *mean)
{
  int x = index % picture->width, y = index / picture->width, count = 0;
  float sum[4] = { 0 };

  for (int row = MAX (y - radius, 0); row <= MIN (y + radius, picture->height - 1); row++)
    for (int column = MAX (x - radius, 0); column <= MIN (x + radius, picture->width - 1); column++)
      if (case_is_valid_at (self, row * picture->width + column))
        {
          const float *pixel = picture->pixels[row * picture->width + column];

          count++;
          for (int c = 0; c < 4; c++)
            sum[c] += c < 3 ? pixel[c] * pixel[3] : pixel[3];
        }
  for (int c = 0; c < 4; c++)
    mean[c] = sum[c] / (c < 3 ? MAX (sum[3], 1e-9f) : (float) count);
}

/* Noise cannot match pixel for pixel. */
static double
difference_at (const Case *self, const Picture *ours, int index)
{
  int radius = strcmp (self->group, "noise") == 0 ? NOISE_BLUR_RADIUS : 0;
  float our_mean[4], their_mean[4];

  blur_pixel (self, ours, index, radius, our_mean);
  blur_pixel (self, self->photoshop, index, radius, their_mean);
  return pixel_difference (our_mean, their_mean);
}

CaseError
case_measure (const Case *self, const Picture *ours)
{
  CaseError error = { 0 };
  int count = 0;

  for (int i = 0; i < ours->width * ours->height; i++)
    {
      const float *theirs = self->photoshop->pixels[i];
      float plain[4];

      plain_pixel (self, i, plain);
      if (!case_is_valid_at (self, i)
          || fmax (pixel_difference (ours->pixels[i], plain), pixel_difference (theirs, plain))
                 <= STYLED_LEVELS)
        continue;

      double difference = difference_at (self, ours, i);

      count++;
      error.mean += difference;
      error.worst = fmax (error.worst, difference);
    }
  error.mean /= MAX (count, 1);
  return error;
}
