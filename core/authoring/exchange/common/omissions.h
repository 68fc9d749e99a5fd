// Counts what an import or export leaves out, to list it for the user.
#pragma once

#include "core/base/error.h"
#include "core/schema/schema.h"

#include <QCoreApplication>
#include <QMap>

namespace gloam {

class Omissions {
    Q_DECLARE_TR_FUNCTIONS(Omissions)

public:
    /// `what` is a translated plural, such as "tile layers".
    void add(const QString& what, qsizetype count = 1);
    /// Adds each field that a level file would hold for `record`, but those named in `kept`.
    void addFields(ConstRecord record, std::initializer_list<std::string_view> kept);

    Warnings warnings() const;

private:
    QMap<QString, qsizetype> m_counts;
};

} // namespace gloam
