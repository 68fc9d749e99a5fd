// Counts what a map asks for as it is read, since a few bytes of a file can stand for a great deal.
#pragma once

#include "core/files/properties.h"

#include <QCoreApplication>

#include <cstdint>

namespace gloam {

/// Each of the calls that spend throws an Error that names the limit, once the total is past it.
class MapBudget {
    Q_DECLARE_TR_FUNCTIONS(Maps)

public:
    /// For a map that Gloam exported, which holds no more than a level may.
    void lift() { m_isLifted = true; }

    /// A layer counts as one too.
    void spendOnObjects(qsizetype count);
    void spendOnCells(std::int64_t count);
    void spendOn(const Property& property);
    void spendOn(const QList<Property>& properties);

private:
    bool m_isLifted = false;
    qsizetype m_objects = 0;
    std::int64_t m_cells = 0;
    std::int64_t m_letters = 0;
};

} // namespace gloam
