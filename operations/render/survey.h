/* Finds where a layer is painted. */
#pragma once

#include "compute/host.h"
#include "render/scene.h"

LqSurvey lq_survey_layer (const LqHost *host, const LqScene *scene);

/* Whether the survey still holds after a change to `rect`. */
gboolean lq_survey_survives (const LqSurvey *survey, LqRect rect);
