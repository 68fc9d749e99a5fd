// Judges what a host passes. Each function throws an Error that names the argument, as gloam.h spells it.
#pragma once

#include "core/base/error.h"
#include "core/base/vec2.h"
#include "core/schema/difficulty.h"

#include <span>

namespace gloam::api {

template <class T> T& required(T* pointer, const char* name)
{
    if (!pointer)
        throw Error("is null", name);
    return *pointer;
}

/// It refuses NaN too.
double numberWithin(double value, double low, double high, const char* name);
int wholeWithin(int value, int low, int high, const char* name);
/// A coordinate or an angle.
double ordinaryNumber(double value, const char* name);
Vec2 placeFrom(double x, double y);
Difficulty difficultyFrom(int difficulty);
std::string textFrom(const char* text, const char* name);
std::string_view fileFrom(const void* bytes, std::size_t size);

/// An empty array may be null.
template <class T> std::span<const T> arrayFrom(const T* items, int count, const char* name)
{
    if (count < 0)
        throw Error(Message{"cannot have %1 items"}.arg(count), name);
    return {count == 0 ? items : &required(items, name), std::size_t(count)};
}

/// Calls `take` with each item, and places any Error at that item.
template <class T, class Take> void takeEach(const T* items, int count, const char* name, Take take)
{
    for (const T& item : arrayFrom(items, count, name)) {
        try {
            take(item);
        } catch (const Error& error) {
            throw error.within(Message{"%1[%2]"}.arg(name, &item - items));
        }
    }
}

} // namespace gloam::api
