#include "core/base/error.h"

namespace gloam {

Error::Error(QString cause, QString place, QString file)
    : m_cause(std::move(cause)), m_place(std::move(place)), m_file(std::move(file)), m_what(message().toStdString())
{
}

QString Error::message() const
{
    QStringList parts{m_file, m_place, m_cause};
    parts.removeAll(QString());
    return parts.join(": ");
}

Error Error::inFile(const QString& file) const
{
    return Error(m_cause, m_place, m_file.isEmpty() ? file : m_file);
}

Error Error::within(const QString& parent) const
{
    const bool joined = m_place.isEmpty() || m_place.startsWith('[') || parent.isEmpty();
    return Error(m_cause, joined ? parent + m_place : parent + '.' + m_place, m_file);
}

} // namespace gloam
