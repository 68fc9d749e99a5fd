#pragma once

#include "core/authoring/audio/sdl_subsystem.h"
