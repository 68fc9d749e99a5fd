// Counts what an import or export leaves out, to list it for the user.
#pragma once

#include "core/base/error.h"

#include <QCoreApplication>
#include <QMap>

namespace gloam {

class Omissions {
    Q_DECLARE_TR_FUNCTIONS(Omissions)

public:
    /// `what` is a translated plural, such as "tile layers".
    void add(const QString& what, qsizetype count = 1)
    {
        if (count > 0)
            m_counts[what] += count;
    }

    Warnings warnings() const
    {
        Warnings warnings;
        for (const auto& [what, count] : m_counts.asKeyValueRange())
            warnings.append(tr("left out: %1 (%2)").arg(what, QString::number(count)));
        return warnings;
    }

private:
    QMap<QString, qsizetype> m_counts;
};

} // namespace gloam
