#include "core/api/arguments.h"

#include "core/api/gloam.h"
#include "core/base/limits.h"

namespace gloam::api {

double numberWithin(double value, double low, double high, const char* name)
{
    if (std::isnan(value))
        throw Error("is not a number", name);
    if (value < low || value > high)
        throw Error(Message{"must be from %1 to %2, and is %3"}.arg(low, high, value), name);
    return value;
}

int wholeWithin(int value, int low, int high, const char* name)
{
    if (value < low || value > high)
        throw Error(Message{"must be from %1 to %2, and is %3"}.arg(low, high, value), name);
    return value;
}

double ordinaryNumber(double value, const char* name)
{
    return numberWithin(value, -limits::coordinate, limits::coordinate, name);
}

Vec2 placeFrom(double x, double y)
{
    return {ordinaryNumber(x, "x"), ordinaryNumber(y, "y")};
}

Difficulty difficultyFrom(int difficulty)
{
    return difficulties[wholeWithin(difficulty, GLOAM_EASY, GLOAM_LUNATIC, "difficulty")];
}

std::string textFrom(const char* text, const char* name)
{
    return &required(text, name);
}

std::string_view fileFrom(const void* bytes, std::size_t size)
{
    if (size == 0)
        throw Error("the file is empty");
    if (size > std::size_t{limits::fileBytes})
        throw Error(Message{"the file is larger than the limit of %1 MiB"}.arg(limits::fileBytes >> 20));
    return {&required(static_cast<const char*>(bytes), "bytes"), size};
}

} // namespace gloam::api
