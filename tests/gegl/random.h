/* Random layers and settings for the sweep. */
#pragma once

#include "style/style.h"
#include "support/draw.h"

#define random_item(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

Picture *random_picture (GRand *random, int width, int height);

/* Moves some of the settings to their limits or between them. */
void randomize_param (GRand *random, LqSettings *settings, const LqParam *param);
void randomize_settings (GRand *random, LqSettings *settings);

LqStyle *random_style (GRand *random);

/* Gives the node each of these values. */
void set_properties (GeglNode *node, const LqSettings *properties);
