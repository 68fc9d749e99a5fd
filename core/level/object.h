// What every placed thing in a level has, and the layers that organise them.
#pragma once

#include "core/base/schema.h"

namespace gloam {

/// Unique among the objects and layers of a level.
using Id = int;
constexpr Id noId = 0;

struct Object {
    Id id = noId;
    Id layer = noId; // noId is the base layer, which lies under the others
    QString name;
    Properties properties;

    friend bool operator==(const Object&, const Object&) = default;
};

/// Hiding and locking are aids to editing; the game plays every layer.
struct Layer {
    Id id = noId;
    QString name;
    bool hidden = false;
    bool locked = false;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Layer&, const Layer&) = default;
};

} // namespace gloam
