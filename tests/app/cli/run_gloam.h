// Runs the command line inside the test program.
#pragma once

#include "app/cli/cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace gloam::test {

struct Ran {
    int status = 0;
    QString results;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(results.toUtf8()); }
};

inline Ran runGloam(const QStringList& arguments, const Windows& windows = {})
{
    std::ostringstream results;
    std::ostringstream messages;
    const int status = runCommandLine(QStringList{"gloam"} + arguments, windows, results, messages);
    return {status, QString::fromStdString(results.str()), QString::fromStdString(messages.str())};
}

} // namespace gloam::test
