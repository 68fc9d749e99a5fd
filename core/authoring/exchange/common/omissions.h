// Counts what an import or export leaves out, to list it for the user.
#pragma once

#include "core/base/error.h"
#include "core/schema/schema.h"

namespace gloam {

class Omissions {
    GLOAM_TRANSLATION_CONTEXT(Omissions)

public:
    /// `what` is a translated plural, such as "tile layers".
    void add(const std::string& what, std::ptrdiff_t count = 1);
    /// Adds each field that a level file would hold for `record`, but those named in `kept`.
    void addFields(ConstRecord record, std::initializer_list<std::string_view> kept);

    Warnings warnings() const;

private:
    Dictionary<std::ptrdiff_t> m_counts;
};

} // namespace gloam
