// The one exception that Gloam throws for bad input and failed work.
#pragma once

#include <QString>
#include <QStringList>

#include <exception>
#include <string>

namespace gloam {

/// Whoever knows the file or the place adds it while the error travels up. All parts are translated plain text.
class Error : public std::exception {
public:
    /// `place` is "line 4" or a path such as "walls[3].points".
    explicit Error(QString cause, QString place = {}, QString file = {});

    const QString& cause() const { return m_cause; }
    const QString& place() const { return m_place; }
    const QString& file() const { return m_file; }
    /// "file: place: cause", without the parts that are unknown.
    QString message() const;
    const char* what() const noexcept override { return m_what.c_str(); }

    /// The same error, naming `file` unless it names one already.
    Error inFile(const QString& file) const;
    /// The same error one step further from the root: "points" within "walls[3]" is "walls[3].points".
    Error within(const QString& parent) const;

private:
    QString m_cause;
    QString m_place;
    QString m_file;
    std::string m_what;
};

/// What a reader or writer changed or left out, as sentences for the user.
using Warnings = QStringList;

} // namespace gloam
