#include "core/base/error.h"

namespace gloam {

Error::Error(std::string cause, std::string place, std::string file)
    : m_cause(std::move(cause)), m_place(std::move(place)), m_file(std::move(file))
{
    Strings parts{m_file, m_place, m_cause};
    parts.removeAll({});
    m_message = joined(parts, ": ");
}

Error Error::inFile(const std::string& file) const
{
    return Error(m_cause, m_place, m_file.empty() ? file : m_file);
}

Error Error::within(const std::string& parent) const
{
    const bool needsNoDot = m_place.empty() || m_place.starts_with('[') || parent.empty();
    return Error(m_cause, needsNoDot ? parent + m_place : parent + '.' + m_place, m_file);
}

} // namespace gloam
